#pragma once

#include "judge/unplaced_finding.hpp"
#include "state/evaluator.hpp"

// Changes whose effect no profile states.
namespace belay::judge {

// The changed fields of a datastore, and of its parts, that its profile does not classify.
void find_unclassified(state::Evaluator& evaluator, UnplacedFindings& findings);

}  // namespace belay::judge
