#pragma once

#include <vector>

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// For each edited datastore whose operator is in neither source: a finding if the edit breaks one of its profile's
// rules under some releases of that operator.
void judge_missing_operators(const Pairing& pairing, std::vector<Finding>& findings);

}  // namespace belay::judge
