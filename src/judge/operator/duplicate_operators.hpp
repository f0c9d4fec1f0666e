#pragma once

#include <vector>

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// A datastore is judged under one operator. This reports any other that will be watching it too.
void judge_duplicate_operators(const state::State* from, const state::State& to, const Pairing& pairing,
                               const Change& change, std::vector<Finding>& findings);

}  // namespace belay::judge
