#include "k8s/inventory.hpp"

#include <set>

#include "base/lists.hpp"

namespace belay::inline k8s {
namespace {

using GroupKind = std::pair<std::string, std::string>;

std::set<GroupKind> kinds_defined_without_namespace(const std::vector<Object>& objects) {
  std::set<GroupKind> kinds;
  for (const auto& object : objects) {
    if (is_crd(object) && object["spec"]["scope"].text() == "Cluster") {
      kinds.emplace(object["spec"]["group"].text(), object["spec"]["names"]["kind"].text());
    }
  }
  return kinds;
}

// Without its CRD, a custom kind is taken to follow the convention of ClusterIssuer and ClusterRole.
bool has_no_namespace(const Object& object, const std::set<GroupKind>& defined) {
  const auto kind = object.kind();
  static const auto& built_in = api_server_table("clusterScoped");
  return contains(built_in[object.group()].items(), kind, &Node::text) ||
         ((object.ns().empty() || object.origin().owner) && kind.starts_with("Cluster") && kind != "Cluster") ||
         (!defined.empty() && defined.contains({std::string(object.group()), std::string(kind)}));
}

}  // namespace

Inventory::Inventory(Manifests manifests) : manifests_(std::move(manifests)) {
  auto& objects = manifests_.objects;
  const auto defined = kinds_defined_without_namespace(objects);
  const Text default_namespace = manifests_.default_namespace;
  std::size_t kept = 0;
  by_id_.reserve(objects.size());
  for (auto& object : objects) {
    if (has_no_namespace(object, defined)) {
      object = object.in_namespace("");
    } else if (object.ns().empty()) {
      object = object.in_namespace(default_namespace);
    }
    // A key is a view into its object, so an object that is replaced must stay alive.
    const auto [slot, is_new] = by_id_.try_emplace(object.id(), kept);
    if (is_new || object.name().empty()) {
      slot->second = kept;
      std::swap(objects[kept++], object);
    } else {
      replaced_.push_back(std::exchange(objects[slot->second], object));
    }
  }
  objects.erase(objects.begin() + static_cast<std::ptrdiff_t>(kept), objects.end());
  by_kind_.reserve(objects.size());
  for (const auto& object : objects) {
    by_kind_[{object.group(), object.kind(), object.ns(), {}}].push_back(&object);
  }
}

const Object* Inventory::find(const ObjectId& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &manifests_.objects[found->second];
}

std::span<const Object* const> Inventory::all(std::string_view group, std::string_view kind,
                                              std::string_view ns) const {
  const auto found = by_kind_.find({group, kind, ns, {}});
  return found == by_kind_.end() ? std::span<const Object* const>{} : found->second;
}

}  // namespace belay::inline k8s
