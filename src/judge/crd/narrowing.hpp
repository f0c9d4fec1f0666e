#pragma once

#include <optional>

#include "k8s/crd/crd.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Advice on what a CRD takes away (served versions, fields, the types of fields), for when no object is at hand to
// judge that by. Nothing if it takes nothing away.
std::optional<Finding> describe_narrowing(const Crd& before, const Crd& after);

}  // namespace belay::judge
