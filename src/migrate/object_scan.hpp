#pragma once

#include <functional>

#include "migrate/migrate.hpp"
#include "migrate/migrated_crd.hpp"

namespace belay::migrate {

// One visit to every object of a CRD, in all namespaces, with a request for each and many in flight. Only a page or two
// of objects are in memory at a time.
struct ObjectScan {
  std::string_view stage;
  kube::Resource resource;
  bool metadata_only = true;
  // Nothing for an object that needs no request.
  std::function<std::optional<kube::Request>(const Object&)> request;
  // In the order of the list.
  std::function<void(const Object&, const kube::Request&, const kube::Response&)> answer;
  std::function<void()> before_page = [] {};
};

// Gives the number of objects listed.
std::size_t run_scan(const ObjectScan& scan, kube::Client& client, const MigratedCrd& migrated, const Options& options);

// A merge patch that changes nothing but `metadata`, through the version of `resource`.
kube::Request touch(const kube::Resource& resource, const Object& object, const Node& metadata, bool via_status,
                    bool dry_run);

// Whether the answer says that the object was deleted, and not that its namespace or version is missing.
bool was_deleted(const Object& object, const kube::Response& response);

// Whether writes through that version go to /status.
bool writes_status(const MigratedCrd& migrated, std::string_view version, const Options& options);

}  // namespace belay::migrate
