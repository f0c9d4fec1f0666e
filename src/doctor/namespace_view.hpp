#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "doctor/datastore_status.hpp"

namespace belay::doctor {

// The objects and datastores of one namespace.
struct NamespaceView {
  const state::State* state = nullptr;
  std::string_view ns;
  Seconds now = 0;
  std::vector<const Object*> objects;
  std::vector<const Object*> cluster_wide;  // the custom resources of no namespace, which may name objects of any
  std::vector<DatastoreStatus> datastores;
  Node secret_names;  // as the keys of a map

  const Object* find(std::string_view kind, std::string_view name) const;
  std::span<const Object* const> all(std::string_view kind, std::string_view group = "") const;
  // Null if it has none, or the source lacks it.
  const Object* owner_of(const Object& object) const;
  // The datastore that the object is, or that owns it directly or indirectly; null if there is none.
  const DatastoreStatus* datastore_of(const Object& object) const;
  // The name of the datastore that a claim or Secret was made for: empty if the namespace's datastores share it, and
  // nothing if no profile knows it.
  std::optional<std::string> made_for(const Object& object) const;
  // Whether the cluster refused to list such objects here.
  bool is_forbidden(std::string_view group, std::string_view kind) const;
};

using StringSet = std::unordered_set<std::string_view>;

// Adds every string in the node: whatever an object refers to is among those of its spec.
void collect_strings(const Node& node, StringSet& mentions);

// Each check adds its findings for one namespace.
void check_orphans(const NamespaceView& view, Diagnosis& diagnosis);
void check_members(const NamespaceView& view, Diagnosis& diagnosis);
void check_health(const NamespaceView& view, Diagnosis& diagnosis);
void check_deletions(const NamespaceView& view, Diagnosis& diagnosis);
void check_certificates(const NamespaceView& view, Diagnosis& diagnosis);
void check_credentials(const NamespaceView& view, Diagnosis& diagnosis);
void check_backup_ages(const NamespaceView& view, Diagnosis& diagnosis);

// Adds a finding for an operator that cannot start or keeps restarting. `is_behind` is whether one of its datastores
// waits for it.
void check_operator(const state::State& state, const state::Operator& running, bool is_behind, Diagnosis& diagnosis);

// The one part of check_credentials that needs no live object.
void find_empty_credentials(const DatastoreStatus& datastore, const Inventory& inventory, Diagnosis& diagnosis);

// Whether a workload of this name, or a StatefulSet, would mount the claim if it ran.
bool is_claim_wanted(const NamespaceView& view, std::string_view claim);

}  // namespace belay::doctor
