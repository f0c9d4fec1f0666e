#pragma once

#include <optional>

#include "migrate/migrated_crd.hpp"

// An entry of managedFields outlives the rewrite. Once its version has left the CRD, server-side apply fails on that
// object, and any other write erases all its ownership.
namespace belay::migrate {

struct Repair {
  Node managed_fields;
  bool disowns = false;    // some fields have no place in the storage version, and lose their manager
  bool is_urgent = false;  // a version is gone already, so no write may be made without this
};

// The version that an entry of managedFields names.
std::string_view version_of_entry(const Node& entry);

// The object's managedFields with each retiring version relabelled to the storage version; nothing if none is named.
std::optional<Repair> repair_ownership(const MigratedCrd& migrated, const Node& managed_fields);

}  // namespace belay::migrate
