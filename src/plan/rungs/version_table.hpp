#pragma once

#include <vector>

#include "plan/fleet/equivalence.hpp"
#include "plan/rungs/verify.hpp"

namespace belay {

// One for each set of datastores that fare alike, those with outages first. Those that nothing happens to have none.
std::vector<Track> tracks_of(const Fleet& fleet, const State& from, const Climb& climb, const Options& options);

}  // namespace belay
