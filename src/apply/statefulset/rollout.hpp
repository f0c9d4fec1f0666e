#pragma once

#include "apply/statefulset/context.hpp"

namespace belay::apply {

// Rolls out one edit of a StatefulSet that has no operator.
void roll_out(ApplyContext& run, const state::State& live, const ObjectEdit& edit);

// The same in parts, for when Helm writes the edit itself. The first saves the StatefulSet in the cluster, unless an
// earlier run has, then grows the volumes and scales down. Its arguments must outlive the result.
Rollout begin_rollout(ApplyContext& run, const state::State& live, const ObjectEdit& edit);
// Keeps Kubernetes from rolling the pods when Helm writes the template.
void pause_for_helm(const Rollout& rollout);
// If pods are outdated, so that finish_rollout decides the order of their restarts.
void switch_to_on_delete(const Rollout& rollout);
// Restarts the members, restores the user's settings and deletes the checkpoint.
void finish_rollout(const Rollout& rollout);

// Throws ApplyStopped, or an Error for a missing permission, unless the rollout of the edit can be done.
void require_rollout_possible(kube::Client& client, const LoadedPlan& ladder, const ObjectEdit& edit);

// Whether a run of this ladder has begun on the StatefulSet and not finished.
bool query_is_under_way(kube::Client& client, const LoadedPlan& ladder, const ObjectEdit& edit);

// One note for each StatefulSet whose rollout the rung left unfinished.
std::vector<std::string> read_unfinished_notes(kube::Client& client, const LoadedPlan& ladder, std::size_t number);
// The claims of the members that the ladder took away, with the command that removes them.
std::vector<std::string> read_leftover_claim_notes(kube::Client& client, const LoadedPlan& ladder);

}  // namespace belay::apply
