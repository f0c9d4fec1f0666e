#pragma once

#include <vector>

#include "plan/fleet/equivalence.hpp"
#include "plan/rungs/verify.hpp"

namespace belay::plan {

// One table for each set of datastores with the same rows, those with outages first. Unchanged datastores have none.
std::vector<VersionTable> version_tables_of(const Fleet& fleet, const state::State& from, const VerifiedRungs& verified,
                                            const Options& options);

}  // namespace belay::plan
