#pragma once

#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "state/state.hpp"

namespace belay::judge {

// Adds two things to the findings about an operator release that is newer than its catalogue: the verdict if it were
// listed like the release before it, and the command that updates the catalogue. It judges again to find that verdict.
// `from` is null for one state.
void explain_unlisted_releases(const state::State* from, const state::State& to, const Options& options,
                               Report& report);

}  // namespace belay::judge
