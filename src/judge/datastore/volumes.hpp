#pragma once

#include "judge/unplaced_finding.hpp"
#include "state/workloads.hpp"

namespace belay {

// Volumes that shrink or grow, of a workload that is in both states.
void check_volume_changes(const Group& group, Drafts& drafts);

}  // namespace belay
