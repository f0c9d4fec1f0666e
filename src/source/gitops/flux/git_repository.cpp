#include "base/error.hpp"
#include "base/text.hpp"
#include "source/gitops/flux/flux.hpp"

namespace belay::source {

std::optional<Object> find_referred(const Node& reference, const Object& holder, const FindObject& find) {
  const auto ns = reference["namespace"].is_empty() ? holder.ns() : reference["namespace"].text();
  return find(reference["kind"].text(), ns, reference["name"].text());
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
  const auto checkout = repository.checkout("", "", wanted);
  const auto path = join_path(checkout.top, wanted.substr(wanted.starts_with('/') ? 1 : 0));
  const bool is_own =
      reference["name"].text() == "flux-system" || (!source && reference["kind"].text() == "GitRepository");
  if (!is_own && (!path || *path == checkout.top || !checkout.tree->exists(*path))) {
    throw Error("it reads the {} {}, which belay does not download", printable(reference["kind"].text()),
                printable(reference["name"].text()));
  }
  return checkout;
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
