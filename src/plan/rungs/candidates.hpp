#pragma once

#include <vector>

#include "plan/ladder.hpp"
#include "plan/fleet/scheduler.hpp"

namespace belay {

// A whole state on the way, before it is judged.
struct Pitch {
  bool moves_operators = false;
  SharedState state;
  std::vector<const Object*> arrived;  // the goal's operators and datastores that take on TO's form here
  std::vector<ChartUse> charts;
};

// One for each beat. The last is the goal, with whatever else the release changes.
std::vector<Pitch> pitches_of(const Schedule& schedule, const Fleet& fleet, const Ends& ends, const SharedState& goal);

// If a datastore that the release removes is among the obstacles, has every such one go on a pitch before all others,
// and names them. A chart cannot leave them out, so its pitches stay as they are.
std::vector<std::string> prune_first(std::vector<Pitch>& pitches, std::span<const Finding> obstacles, const Ends& ends);

}  // namespace belay
