#include "judge/objects/claims.hpp"

#include <fmt/core.h>

#include "judge/compare.hpp"
#include "judge/objects/deployer.hpp"

namespace belay::judge {
namespace {

bool changes_claim_field(std::string_view key, const Node& was, const Node& is) {
  if (key == "volumeMode") {
    return (was.text() == "Block") != (is.text() == "Block");
  }
  // The server fills in a class and a volume that a manifest leaves out.
  const bool is_filled_in = key != "selector" && (was.is_null() || is.is_null());
  return !is_filled_in && !is_same(was, is);
}

}  // namespace

const Object* find_storage_class(std::string_view name, const Inventory& one, const Inventory& other) {
  for (const auto* inventory : {&one, &other}) {
    for (const auto* storage_class : inventory->all("storage.k8s.io", "StorageClass", "")) {
      if (name.empty() ? storage_class->annotation("storageclass.kubernetes.io/is-default-class") == "true"
                       : storage_class->name() == name) {
        return storage_class;
      }
    }
  }
  return nullptr;
}

void judge_claim(const Object& before, const Change& change, std::vector<Finding>& findings) {
  const auto* after = is_claim(before) ? change.to().find(before.id()) : nullptr;
  if (!after) {
    return;
  }
  const auto refuse = [&](std::string rule, const Path& field, std::string message) {
    const auto& was = get(before.root(), field);
    if (is_forced(*after)) {
      rule = "data-deleted";
      message += ". With `force`, Flux then deletes the PVC and creates an empty one";
    }
    findings.push_back(Finding{.rule = std::move(rule),
                               .message = std::move(message),
                               .fix = "Revert the edit, or move the data to a new PVC",
                               .source = "https://kubernetes.io/docs/concepts/storage/persistent-volumes/",
                               .values = Node::list({was, get(after->root(), field)})}
                           .at(*after, field));
  };
  for (const auto* key : {"storageClassName", "accessModes", "volumeMode", "volumeName", "selector"}) {
    if (changes_claim_field(key, before["spec"][key], (*after)["spec"][key])) {
      refuse("immutable-field", Path().key("spec").key(key), fmt::format("A PVC's {} cannot change", key));
    }
  }
  static const auto size = Path::parse("spec.resources.requests.storage");
  const auto order = compare_sizes(get(before.root(), size), get(after->root(), size));
  const auto* storage_class =
      find_storage_class(before["spec"]["storageClassName"].text(), change.to(), *change.from());
  if (order == -1) {
    refuse("volume-shrink", size, "The PVC asks for less, but a volume cannot shrink");
  } else if (order == 1 && storage_class != nullptr && !(*storage_class)["allowVolumeExpansion"].is_true()) {
    refuse("immutable-field", size,
           fmt::format("The PVC grows, but StorageClass {} cannot expand volumes", storage_class->name()));
  }
}

}  // namespace belay::judge
