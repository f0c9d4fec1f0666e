#pragma once

#include <vector>

#include "plan/ladder.hpp"
#include "plan/schedule.hpp"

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

}  // namespace belay
