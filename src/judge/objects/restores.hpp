#pragma once

#include <vector>

#include "rules/finding.hpp"
#include "state/state.hpp"

namespace belay {

// Operators take a new object of a kind such as `LedgerRestore` as an order to overwrite the datastore that it names.
void judge_restores(const State& from, const State& to, std::vector<Finding>& findings);

}  // namespace belay
