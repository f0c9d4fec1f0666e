#pragma once

#include <vector>

#include "plan/fleet/scheduler.hpp"
#include "plan/ladder.hpp"

namespace belay::plan {

// The whole state after a rung, before it is judged.
struct CandidateRung {
  bool moves_operators = false;
  SharedState state;
  std::vector<const Object*> arrived;  // the goal's operators and datastores that take on TO's form here
  std::vector<ChartUse> charts;
};

// One candidate for each scheduled step. The last is the goal, with everything else that the release changes.
std::vector<CandidateRung> build_candidates(const Schedule& schedule, const Fleet& fleet, const Endpoints& endpoints,
                                            const SharedState& goal);

// If a blocker is about a datastore that the release removes, inserts a first rung that removes all such datastores,
// and returns their names. Does nothing to the rungs of a chart, which cannot leave objects out.
std::vector<std::string> prune_first(std::vector<CandidateRung>& candidates, std::span<const Finding> blockers,
                                     const Endpoints& endpoints);

}  // namespace belay::plan
