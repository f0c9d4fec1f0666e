#pragma once

#include "judge/change.hpp"
#include "judge/unplaced_finding.hpp"
#include "state/evaluator.hpp"

// Changes whose effect no profile states.
namespace belay::judge {

// The changed fields of a datastore, and of its parts, that its profile does not classify.
void find_unclassified(state::Evaluator& evaluator, UnplacedFindings& findings);

// For an object of FROM that is neither a datastore nor a part of one: whether it asks for storage, and changes or
// goes.
void judge_unprofiled(const Object& before, const Change& change, std::vector<Finding>& findings);

}  // namespace belay::judge
