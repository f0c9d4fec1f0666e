#pragma once

#include "judge/surroundings/context.hpp"
#include "judge/surroundings/pod_index.hpp"

// The families of rules in this folder, one to a file.
namespace belay::judge {

// These also judge a state alone.
void judge_workload_validity(SurroundingsContext& context);
void judge_shared_claims(SurroundingsContext& context);

// These need a FROM.
void judge_pod_references(SurroundingsContext& context);
void judge_rollouts(SurroundingsContext& context);
void judge_mounted_claims(SurroundingsContext& context);
void judge_replacements(SurroundingsContext& context);
void judge_services(const PodIndex& pods, SurroundingsContext& context);
void judge_network_policies(const PodIndex& pods, SurroundingsContext& context);

}  // namespace belay::judge
