#pragma once

#include "judge/unplaced_finding.hpp"
#include "state/workloads.hpp"

namespace belay::judge {

// Volumes that shrink or grow, of a workload that is in both states.
void check_volume_changes(const state::WorkloadInstance& group, UnplacedFindings& findings);

}  // namespace belay::judge
