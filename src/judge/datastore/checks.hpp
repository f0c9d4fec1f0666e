#pragma once

#include <optional>

#include "judge/unplaced_finding.hpp"
#include "rules/options.hpp"
#include "state/evaluator.hpp"
#include "state/workloads.hpp"

// The checks that `assess` makes of a datastore, one to a file.
namespace belay::judge {

// One `feature-gated` finding for each field that is set while its gate is shut.
void check_gates(state::Evaluator& evaluator, UnplacedFindings& findings);
// A memory limit that no container can start in, such as 512m for 512Mi.
void check_memory_limit(const state::WorkloadInstance& group, UnplacedFindings& findings);
// Whether a workload that is in both states restarts or stops. The restart has no namespace or datastore yet.
std::optional<Restart> predict_restart(const state::WorkloadInstance& before, const state::WorkloadInstance& after,
                                       UnplacedFindings& findings);
// Volumes that shrink or grow, of a workload that is in both states.
void check_volume_changes(const state::WorkloadInstance& group, UnplacedFindings& findings);
// The changed fields of a datastore, and of its parts, that its profile does not classify.
void find_unclassified(state::Evaluator& evaluator, UnplacedFindings& findings);
// The Secrets that a datastore reads and that its chart fills with new random values at every render.
// Call it last: it goes by what the profile's conditions have looked up.
void check_random_secrets(state::Evaluator& evaluator, std::optional<Deployer> deployer, UnplacedFindings& findings);

}  // namespace belay::judge
