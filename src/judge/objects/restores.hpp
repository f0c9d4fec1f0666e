#pragma once

#include <vector>

#include "rules/finding.hpp"
#include "state/state.hpp"

namespace belay::judge {

// Reports each new object that orders an operator to overwrite a datastore with a backup (`restores` in a profile).
void judge_restores(const state::State& from, const state::State& to, std::vector<Finding>& findings);

}  // namespace belay::judge
