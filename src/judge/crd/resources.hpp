#pragma once

#include <vector>

#include "judge/change.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Validates TO's custom resources against the CRD in force, and those that stay behind against a CRD that changes.
// Marks the faults that FROM already had.
void judge_schemas(const Change& change, std::vector<Finding>& findings);

}  // namespace belay::judge
