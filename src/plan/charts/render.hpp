#pragma once

#include <span>
#include <string>
#include <vector>

#include "plan/rungs/candidates.hpp"

namespace belay::plan {

// Makes each pitch what Helm renders from a chart and pins: FROM's chart while that serves, and TO's from then on. The
// last has no pins. Gives the obstacles if some version cannot be pinned.
std::vector<Finding> render_candidates(std::vector<CandidateRung>& candidates, const SharedState& start,
                                       std::span<const PlanInputs::Chart> charts, const Options& options,
                                       std::vector<std::string>& notes);

}  // namespace belay::plan
