#pragma once

#include <vector>

#include "rules/finding.hpp"
#include "state/state.hpp"

namespace belay::judge {

// Operators take a new object of a kind such as `LedgerRestore` as an order to overwrite the datastore that it names.
void judge_restores(const state::State& from, const state::State& to, std::vector<Finding>& findings);

}  // namespace belay::judge
