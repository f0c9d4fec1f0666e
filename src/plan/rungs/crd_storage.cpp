#include "plan/rungs/crd_storage.hpp"

namespace belay::plan {

std::optional<Object> flip_storage(const Crd& deployed, const Crd& next) {
  if (next.find(deployed.storage_version())) {
    return std::nullopt;
  }
  const auto stored = next.storage_version();
  auto spec = deployed.definition()["spec"];
  std::vector<Node> versions;
  for (const auto& version : spec["versions"].items()) {
    const bool is_stored = version["name"].text() == stored;
    versions.push_back(is_stored ? version.with("served", true).with("storage", true) : version.with("storage", false));
  }
  if (!deployed.find(stored)) {
    const auto& newer = next.definition()["spec"];
    for (const auto& version : newer["versions"].items()) {
      if (version["name"].text() == stored) {
        versions.push_back(version);
      }
    }
    if (!next.converts_as_is()) {
      spec = spec.with("conversion", newer["conversion"]);
    }
  }
  const auto& definition = deployed.definition();
  return definition.with_root(definition.root().with("spec", spec.with("versions", Node::take_list(versions))));
}

}  // namespace belay::plan
