#pragma once

#include "judge/unplaced_finding.hpp"
#include "state/evaluator.hpp"

namespace belay::judge {

// One `feature-gated` finding for each field that is set while its gate is shut.
void check_gates(state::Evaluator& evaluator, UnplacedFindings& findings);

}  // namespace belay::judge
