#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "k8s/object.hpp"
#include "kube/request.hpp"

namespace belay::kube {

// One version of a kind that a server serves.
struct Resource {
  std::string group;
  std::string version;
  std::string kind;
  std::string plural;
  bool namespaced = true;
  std::string storage_version_hash;  // from discovery

  std::string api_version() const;
  // `statefulsets.apps`, as RBAC and kubectl name it.
  std::string full_name() const;
};

Resource crd_resource();
// A CRD's storage version or, if that is not served, another. Nothing if it serves none, or is not yet established.
std::optional<Resource> resource_of_crd(const Object& crd);

// An object or, without a name, a collection. `ns` is ignored for a kind that has none; empty means all of them.
struct ApiPath {
  std::string_view ns;
  std::string_view name;
  std::string_view subresource;
};

struct Selector {
  std::string labels;          // `app=db,tier!=cache`
  std::string fields;          // `metadata.name=events`
  bool metadata_only = false;  // the objects come with nothing else
};

struct WriteOptions {
  std::string subresource;  // "status"
  bool dry_run = false;
};

// `/apis/GROUP/VERSION`, or `/api/v1`.
std::string api_root(std::string_view group, std::string_view version);

// `verb` is one of RBAC's: get, list, create, patch (a merge patch) or delete.
Request request_for(std::string_view verb, const Resource& resource, const ApiPath& place, const Node& body = {});

// For Request::accept: an object's metadata alone.
inline constexpr std::string_view accept_metadata =
    "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json";

}  // namespace belay::kube
