#pragma once

#include <string_view>

#include "k8s/object.hpp"

namespace belay::inline k8s {

inline constexpr std::string_view rbac_group = "rbac.authorization.k8s.io";

inline bool is_claim(const Object& object) { return object.is("", "PersistentVolumeClaim"); }
inline bool is_crd(const Object& object) { return object.is("apiextensions.k8s.io", "CustomResourceDefinition"); }
// Whether an API group is that of custom resources, and not one of Kubernetes' own.
inline bool is_custom_group(std::string_view group) { return group.contains('.') && !group.ends_with(".k8s.io"); }

// A section of rules/kubernetes.yaml.
const Node& api_server_table(std::string_view name);

}  // namespace belay::inline k8s
