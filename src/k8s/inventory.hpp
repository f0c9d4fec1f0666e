#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "k8s/object.hpp"

namespace belay::inline k8s {

// A source's objects, each in the namespace that it lands in, and found by identity.
// Pointers to them last as long as the inventory, moved or not.
class Inventory {
public:
  // Objects that name no namespace get the source's default. Of two with one identity the later stands, as it would
  // after applying both.
  explicit Inventory(Manifests manifests);
  Inventory(Inventory&&) = default;
  Inventory& operator=(Inventory&&) = default;

  const Manifests& manifests() const { return manifests_; }
  std::span<const Object> objects() const { return manifests_.objects; }
  const Object* find(const ObjectId& id) const;
  // Every object of a kind in one namespace, in the source's order. Those that have no namespace are in "".
  std::span<const Object* const> all(std::string_view group, std::string_view kind, std::string_view ns) const;
  // The objects that a later one of the same identity replaced.
  std::span<const Object> replaced() const { return replaced_; }

private:
  // An open-addressed table: a fleet asks for several objects a datastore, and a node-based map misses the cache on
  // each.
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t place = 0;  // one past the object's index; 0 if the slot is free
  };

  // The slot that holds the identity, or the free one where it belongs.
  std::size_t slot_of(const ObjectId& id, std::uint32_t hash) const;

  Manifests manifests_;
  std::vector<Object> replaced_;
  std::vector<Slot> by_id_;
  std::bitset<256> kinds_;  // spares the table most questions about a kind that is not here
  std::unordered_map<ObjectId, std::vector<const Object*>> by_kind_;
};

}  // namespace belay::inline k8s
