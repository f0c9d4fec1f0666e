#pragma once

#include <vector>

#include "plan/fleet/scheduler.hpp"
#include "plan/ladder.hpp"

namespace belay::plan {

// A whole state on the way, before it is judged.
struct CandidateRung {
  bool moves_operators = false;
  SharedState state;
  std::vector<const Object*> arrived;  // the goal's operators and datastores that take on TO's form here
  std::vector<ChartUse> charts;
};

// One for each beat. The last is the goal, with whatever else the release changes.
std::vector<CandidateRung> build_candidates(const Schedule& schedule, const Fleet& fleet, const Endpoints& endpoints,
                                            const SharedState& goal);

// If a datastore that the release removes is among the obstacles, has every such one go on a pitch before all others,
// and names them. A chart cannot leave them out, so its pitches stay as they are.
std::vector<std::string> prune_first(std::vector<CandidateRung>& candidates, std::span<const Finding> blockers,
                                     const Endpoints& endpoints);

}  // namespace belay::plan
