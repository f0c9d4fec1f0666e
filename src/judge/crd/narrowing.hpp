#pragma once

#include <optional>

#include "rules/finding.hpp"
#include "k8s/crd/crd.hpp"

namespace belay {

// Advice on what a CRD takes away (served versions, fields, the types of fields), for when no object is at hand to
// judge that by. Nothing if it takes nothing away.
std::optional<Finding> describe_narrowing(const Crd& before, const Crd& after);

}  // namespace belay
