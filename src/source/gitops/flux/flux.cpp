#include "source/gitops/flux/flux.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/write.hpp"

namespace belay::source {

std::optional<Object> find_referred(const Node& reference, const Object& holder, const FindObject& find) {
  const auto ns = reference["namespace"].is_empty() ? holder.ns() : reference["namespace"].text();
  return find(reference["kind"].text(), ns, reference["name"].text());
}

std::optional<Object> find_flux_source(const Node& reference, const Object& holder, const FindObject& find,
                                       Unit& unit) {
  auto source = find_referred(reference, holder, find);
  const auto spec = source ? (*source)["spec"] : Node();
  unit.depends_on(to_json(Node::list({spec["url"], spec["ref"], spec["ignore"]})));
  return source;
}

Checkout checkout_flux_source(const Node& reference, const std::optional<Object>& source, std::string_view wanted,
                              const Repository& repository) {
  if (source && source->kind() == "GitRepository") {
    std::string revision;
    for (const auto* key : {"branch", "tag", "semver", "name", "commit"}) {  // the last wins
      if (const auto& value = (*source)["spec"]["ref"][key]; !value.is_empty()) {
        revision = value.spelling();
      }
    }
    return repository.checkout((*source)["spec"]["url"].text(), revision, wanted);
  }
  // Many sites push their repository to a registry or a bucket, and Flux's own source is often not in git.
  auto checkout = repository.checkout("", "", wanted);
  const auto& path = checkout.path;
  const bool is_own =
      reference["name"].text() == "flux-system" || (!source && reference["kind"].text() == "GitRepository");
  if (!is_own && (!path || *path == checkout.top || !checkout.tree->exists(*path))) {
    throw Error("it reads the {} {}, which belay does not download", printable(reference["kind"].text()),
                printable(reference["name"].text()));
  }
  return checkout;
}

Node flux_patches(const Node& options) {
  std::vector patches(options["patches"].items().begin(), options["patches"].items().end());
  for (const auto& patch : options["patchesStrategicMerge"].items()) {
    patches.push_back(Node::map({{"patch", to_yaml(patch)}}));
  }
  for (const auto& patch : options["patchesJson6902"].items()) {
    patches.push_back(patch.with("patch", to_json(patch["patch"])));
  }
  return Node::list(std::move(patches));
}

Node readable_data(const Object& object) {
  auto data = Node::map();
  for (const auto& [key, value] : object["data"].entries()) {
    const auto decoded = object.kind() == "Secret" ? decode_base64(value.text()) : std::nullopt;
    data = data.with(key, decoded.value_or(value.spelling()));
  }
  for (const auto& [key, value] : object["stringData"].entries()) {
    data = data.with(key, value.spelling());
  }
  return data;
}

std::string flux_destination(const Object& definition) {
  const auto& config = definition["spec"]["kubeConfig"];
  const auto name = (config["secretRef"].is_map() ? config["secretRef"] : config["configMapRef"])["name"].spelling();
  return replace_all(name, "-kubeconfig", "");
}

}  // namespace belay::source
