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

const DatastoreStatus* NamespaceView::patient_of(const Object& object) const {
  constexpr int most_owners = 5;  // owners may form a ring
  const auto* next = &object;
  for (int step = 0; next && step < most_owners; ++step, next = owner_of(*next)) {
    if (const auto* patient = find_by(patients, next, &DatastoreStatus::object)) {
      return patient;
    }
  }
  return nullptr;
}

bool NamespaceView::hides(std::string_view group, std::string_view kind) const {
  return std::ranges::any_of(state->inventory().manifests().forbidden_lists, [&](const ForbiddenList& unseen) {
    return unseen.group == group && unseen.kind == kind && (unseen.ns.empty() || unseen.ns == ns);
  });
}

bool is_custom(std::string_view group) { return group.contains('.') && !group.ends_with("k8s.io"); }

void gather_mentions(const Node& node, Mentions& mentions) {
  if (node.is_string()) {
    mentions.insert(node.text());
  }
  for (const auto& item : node.items()) {
    gather_mentions(item, mentions);
  }
  for (const auto& entry : node.entries()) {
    gather_mentions(entry.value, mentions);
  }
}

}  // namespace belay::doctor
