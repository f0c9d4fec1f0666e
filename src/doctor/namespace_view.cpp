#include "doctor/namespace_view.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace belay::doctor {

const Object* NamespaceView::find(std::string_view kind, std::string_view name) const {
  return state->inventory().find({"", kind, ns, name});
}

std::span<const Object* const> NamespaceView::all(std::string_view kind, std::string_view group) const {
  return state->inventory().all(group, kind, ns);
}

const Object* NamespaceView::owner_of(const Object& object) const {
  for (const auto& owner : object["metadata"]["ownerReferences"].items()) {
    const auto api = owner["apiVersion"].text();
    const auto group = api.contains('/') ? api.substr(0, api.find('/')) : "";
    if (const auto* present = state->inventory().find({group, owner["kind"].text(), ns, owner["name"].text()})) {
      return present;
    }
  }
  return nullptr;
}

const DatastoreStatus* NamespaceView::datastore_of(const Object& object) const {
  constexpr int most_owners = 5;  // owner references may form a cycle
  const auto* next = &object;
  for (int step = 0; next && step < most_owners; ++step, next = owner_of(*next)) {
    if (const auto* datastore = find_by(datastores, next, &DatastoreStatus::object)) {
      return datastore;
    }
  }
  return nullptr;
}

bool NamespaceView::is_forbidden(std::string_view group, std::string_view kind) const {
  return std::ranges::any_of(state->inventory().manifests().forbidden_lists, [&](const ForbiddenList& forbidden) {
    return forbidden.group == group && forbidden.kind == kind && (forbidden.ns.empty() || forbidden.ns == ns);
  });
}

bool is_custom(std::string_view group) { return group.contains('.') && !group.ends_with("k8s.io"); }

void collect_strings(const Node& node, StringSet& mentions) {
  if (node.is_string()) {
    mentions.insert(node.text());
  }
  for (const auto& item : node.items()) {
    collect_strings(item, mentions);
  }
  for (const auto& entry : node.entries()) {
    collect_strings(entry.value, mentions);
  }
}

}  // namespace belay::doctor
