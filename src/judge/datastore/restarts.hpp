#pragma once

#include <optional>

#include "judge/unplaced_finding.hpp"
#include "state/workloads.hpp"

namespace belay::judge {

// Whether a workload that is in both states restarts or stops. `after`'s scope must follow `before`'s.
// The restart names the workload without its namespace, and no datastore.
std::optional<Restart> predict_restart(const state::WorkloadInstance& before, const state::WorkloadInstance& after,
                                       UnplacedFindings& findings);

}  // namespace belay::judge
