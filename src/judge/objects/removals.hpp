#pragma once

#include "judge/change.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Lists what the release prunes, and judges the claims, volumes, namespaces and CRDs among it. A pruned datastore is
// its profile's business.
void judge_removals(const Change& change, Report& report);

}  // namespace belay::judge
