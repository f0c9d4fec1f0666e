#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "k8s/kinds.hpp"

namespace belay::inline k8s {

class LazySchema;
struct Schema;

// A CustomResourceDefinition, read as the API server reads it. Cheap to make and to copy, and safe to share among
// threads.
class Crd {
public:
  struct ApiVersion {
    std::string_view name;
    bool served = false;
    bool storage = false;
    bool has_status = false;  // as a subresource, so a write to the resource leaves it alone
    Node schema;
    std::shared_ptr<const LazySchema> compiled;
  };

  explicit Crd(Object definition);

  const Object& definition() const { return definition_; }
  std::string_view group() const;
  std::string_view kind() const;
  std::span<const ApiVersion> versions() const { return versions_; }
  // Null if the CRD does not define that version.
  const ApiVersion* find(std::string_view version) const;
  bool serves(std::string_view version) const;
  std::string_view storage_version() const;
  // Whether the server drops the fields that the schema lacks. Only the oldest CRDs can turn that off as a whole.
  bool prunes() const;
  // Whether a resource reads the same in every version, because no webhook converts it.
  bool converts_as_is() const;

  // The OpenAPI schema of a version; null if the CRD does not define that version.
  const Node& schema(std::string_view version) const;
  const Schema* compiled_schema(std::string_view version) const;

  // The resource's document as the server would hand it to an operator: nulls dropped, the schema's defaults filled in.
  Node with_defaults(const Object& resource) const;

private:
  Object definition_;
  std::vector<ApiVersion> versions_;
};

}  // namespace belay::inline k8s
