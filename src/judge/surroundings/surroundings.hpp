#pragma once

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Judges what Kubernetes itself does around datastores: their Services, NetworkPolicies, configuration, claims and
// rollouts. The report must already hold what the profiles found.
void judge_surroundings(const Pairing& pairing, const Change& change, Report& report);

}  // namespace belay::judge
