#pragma once

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Each operator's release, its step from the one before, and its profile's rules.
void judge_operators(const Pairing& pairing, const Change& change, Report& report);

}  // namespace belay::judge
