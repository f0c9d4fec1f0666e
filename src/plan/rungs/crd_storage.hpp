#pragma once

#include <optional>

#include "k8s/crd/crd.hpp"

namespace belay::plan {

// The deployed CRD, storing a version that the next one keeps, so that its objects can be migrated before the old one
// is dropped. Nothing if it stores such a version already.
std::optional<Object> flip_storage(const Crd& deployed, const Crd& next);

}  // namespace belay::plan
