#pragma once

#include "rules/finding.hpp"
#include "judge/pairing.hpp"

namespace belay {

// Each operator's release, its step from the one before, and its profile's rules.
void judge_operators(const Pairing& pairing, const Change& change, Report& report);

}  // namespace belay
