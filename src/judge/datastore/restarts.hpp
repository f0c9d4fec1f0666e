#pragma once

#include <optional>

#include "judge/unplaced_finding.hpp"
#include "state/workloads.hpp"

namespace belay {

// Whether a workload that is in both states restarts or stops. `after`'s frame must follow `before`'s.
// The restart names the workload without its namespace, and no datastore.
std::optional<Restart> predict_restart(const Group& before, const Group& after, Drafts& drafts);

}  // namespace belay
