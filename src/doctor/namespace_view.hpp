#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "doctor/datastore_status.hpp"

namespace belay::doctor {

// One namespace under examination.
struct NamespaceView {
  const state::State* state = nullptr;
  std::string_view ns;
  Seconds now = 0;
  std::vector<const Object*> objects;
  std::vector<const Object*> cluster_wide;  // the custom resources of no namespace, which may name objects of any
  std::vector<DatastoreStatus> patients;
  Node secret_names;  // as the keys of a map

  const Object* find(std::string_view kind, std::string_view name) const;
  std::span<const Object* const> all(std::string_view kind, std::string_view group = "") const;
  // Null if it has none, or the source lacks it.
  const Object* owner_of(const Object& object) const;
  // The datastore that the object is, or that owns it at any remove; null if there is none.
  const DatastoreStatus* patient_of(const Object& object) const;
  // Whether the cluster refused to list such objects here.
  bool hides(std::string_view group, std::string_view kind) const;
};

// Whether the API group is not one of Kubernetes' own.
bool is_custom(std::string_view group);

using Mentions = std::unordered_set<std::string_view>;

// Adds every string in the node: whatever an object refers to is among those of its spec.
void gather_mentions(const Node& node, Mentions& mentions);

// The examinations. Each adds what it finds in one namespace.
void examine_orphans(const NamespaceView& ward, Diagnosis& diagnosis);
void examine_members(const NamespaceView& ward, Diagnosis& diagnosis);
void examine_deletions(const NamespaceView& ward, Diagnosis& diagnosis);
void examine_certificates(const NamespaceView& ward, Diagnosis& diagnosis);
void examine_credentials(const NamespaceView& ward, Diagnosis& diagnosis);
void examine_backups(const NamespaceView& ward, Diagnosis& diagnosis);

// The one part of examine_credentials that needs no live object.
void find_empty_credentials(const DatastoreStatus& patient, const Inventory& inventory, std::vector<Finding>& findings);

// Whether a workload of this name, or a StatefulSet, would mount the claim if it ran.
bool is_claim_wanted(const NamespaceView& ward, std::string_view claim);

}  // namespace belay::doctor
