#include "k8s/live.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/quantity.hpp"
#include "document/read.hpp"

namespace belay::inline k8s {

bool is_being_deleted(const Object& object) { return !object["metadata"]["deletionTimestamp"].is_null(); }

const Node& condition_of(const Node& object, std::string_view type) {
  const auto& conditions = object["status"]["conditions"];
  const auto* found = find_by(conditions.items(), type, [](const Node& each) { return each["type"].text(); });
  return found ? *found : conditions[type];  // some operators keep them in a map
}

bool is_condition_true(const Node& object, std::string_view type) {
  return condition_of(object, type)["status"].text() == "True";
}

Node last_applied(const Object& object) {
  return read_document_or(object.annotation("kubectl.kubernetes.io/last-applied-configuration"), {});
}

Node without_server_fields(const Node& object) {
  auto metadata = object["metadata"];
  for (const auto* key : {"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink"}) {
    metadata = metadata.without(key);
  }
  return object.without("status").with("metadata", metadata);
}

Node as_applied(const Object& object) {
  if (!object.is_live()) {
    return object.root();
  }
  const auto root = without_server_fields(object.root());
  const auto& metadata = root["metadata"];
  const auto annotations = metadata["annotations"]
                               .without("kubectl.kubernetes.io/last-applied-configuration")
                               .without("deployment.kubernetes.io/revision");
  return root.with(
      "metadata", annotations.is_empty() ? metadata.without("annotations") : metadata.with("annotations", annotations));
}

bool satisfies(const Node& live, const Node& wanted, std::string_view key) {
  if (live == wanted || wanted.is_null()) {
    return true;
  }
  if (wanted.is_map()) {
    return std::ranges::all_of(wanted.entries(),
                               [&](const Entry& entry) { return satisfies(live[entry.key], entry.value, entry.key); });
  }
  if (wanted.is_list()) {
    return std::ranges::equal(live.items(), wanted.items(),
                              [](const Node& left, const Node& right) { return satisfies(left, right); });
  }
  if (live.is_null()) {
    return wanted.is_empty() || wanted == Node(false) || wanted == Node(0);
  }
  // Versions read as quantities too, and 17.1 is not 17.10.
  const bool is_size = key.ends_with("cpu") || key.ends_with("memory") || key.starts_with("hugepages-") ||
                       key == "sizeLimit" || key.ends_with("storage");
  const auto size = is_size ? Quantity::parse(live.spelling()) : std::nullopt;
  return size && size == Quantity::parse(wanted.spelling());
}

}  // namespace belay::inline k8s
