#pragma once

#include <string_view>

#include "document/object.hpp"

namespace belay {

// A CustomResourceDefinition, read as the API server reads it.
class Crd {
public:
  explicit Crd(Object definition);

  const Object& definition() const { return definition_; }
  std::string_view group() const;
  std::string_view kind() const;
  // The OpenAPI schema of a version; null if the CRD does not define that version.
  const Node& schema(std::string_view version) const;

  // The resource's document as the server would hand it to an operator: nulls dropped, the schema's defaults filled in.
  Node with_defaults(const Object& resource) const;

private:
  Object definition_;
};

}  // namespace belay
