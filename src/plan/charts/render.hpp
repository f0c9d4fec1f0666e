#pragma once

#include <span>
#include <vector>

#include "plan/rungs/candidates.hpp"

namespace belay::plan {

// Replaces each candidate with what Helm renders from a chart and pins: the old chart for as long as possible, then
// TO's. The last rung has no pins. Where the chart's own validation refuses a rung, more moves in that rung. Returns
// blockers if some version cannot be pinned.
std::vector<Finding> render_candidates(std::vector<CandidateRung>& candidates, const SharedState& start,
                                       std::span<const PlanInputs::Chart> charts, const Options& options,
                                       Caveats& caveats);

}  // namespace belay::plan
