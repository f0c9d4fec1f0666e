#pragma once

#include <vector>

#include "rules/finding.hpp"
#include "judge/pairing.hpp"

namespace belay {

// A datastore is judged under one operator. This reports any other that will be watching it too.
void judge_rivals(const State* from, const State& to, const Pairing& pairing, const Change& change,
                  std::vector<Finding>& findings);

}  // namespace belay
