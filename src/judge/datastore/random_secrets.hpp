#pragma once

#include <optional>

#include "judge/unplaced_finding.hpp"
#include "rules/options.hpp"
#include "state/evaluator.hpp"

namespace belay::judge {

// The Secrets that a datastore reads and that its chart fills with new random values at every render.
// Call it last: it goes by what the profile's conditions have looked up.
void check_random_secrets(state::Evaluator& evaluator, std::optional<Deployer> deployer, UnplacedFindings& findings);

}  // namespace belay::judge
