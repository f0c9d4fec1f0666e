#pragma once

#include <vector>

#include "plan/fleet/equivalence.hpp"
#include "plan/rungs/verify.hpp"

namespace belay::plan {

// One for each set of datastores that fare alike, those with outages first. Those that nothing happens to have none.
std::vector<VersionTable> version_tables_of(const Fleet& fleet, const state::State& from, const VerifiedRungs& verified,
                                            const Options& options);

}  // namespace belay::plan
