#pragma once

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "k8s/kinds.hpp"

namespace belay::inline k8s {

// A source's objects, each in the namespace that it lands in, and found by identity.
// Pointers to them last as long as the inventory, moved or not.
class Inventory {
public:
  // Objects that name no namespace get the source's default. Of two with one identity the later wins, as it would
  // after applying both.
  explicit Inventory(Manifests manifests);
  Inventory(Inventory&&) = default;
  Inventory& operator=(Inventory&&) = default;

  const Manifests& manifests() const { return manifests_; }
  std::span<const Object> objects() const { return manifests_.objects; }
  const Object* find(const ObjectId& id) const;
  // Every object of a kind in one namespace, in the source's order. Those that have no namespace are in "".
  std::span<const Object* const> all(std::string_view group, std::string_view kind, std::string_view ns) const;
  std::span<const Object* const> crds() const { return all("apiextensions.k8s.io", "CustomResourceDefinition", ""); }
  // The objects that a later one of the same identity replaced.
  std::span<const Object> replaced() const { return replaced_; }

private:
  Manifests manifests_;
  std::vector<Object> replaced_;
  std::unordered_map<ObjectId, std::size_t> by_id_;  // indexes into the objects
  std::unordered_map<ObjectId, std::vector<const Object*>> by_kind_;
};

}  // namespace belay::inline k8s
