#pragma once

#include "apply/statefulset/context.hpp"

namespace belay::apply {

// Rolls out one edit of a StatefulSet that has no operator. Between `prepare` and `finish`, Helm or `write` writes the
// edit itself.
class StatefulSetRollout {
public:
  // Saves the StatefulSet in the cluster, unless an earlier run has. The arguments must outlive it.
  StatefulSetRollout(const RungContext& rung, const state::State& live, const ObjectEdit& edit);

  // Grows the volumes and scales down.
  void prepare() const;
  // Keeps Kubernetes from rolling the pods when Helm writes the template.
  void pause_for_helm() const;
  // If pods are outdated, so that `finish` decides the order of their restarts.
  void switch_to_on_delete() const;
  void write() const;
  // Restarts the members, restores the user's settings and deletes the checkpoint.
  void finish() const;

private:
  RolloutContext context_;
  RolloutSteps steps_;
};

// Throws ApplyStopped, or an Error for a missing permission, unless the rollout of the edit can be done.
void require_rollout_possible(kube::Client& client, const LoadedPlan& ladder, const ObjectEdit& edit);

// Whether a run of this ladder has begun on the StatefulSet and not finished.
bool query_is_under_way(kube::Client& client, const LoadedPlan& ladder, const ObjectEdit& edit);

// One note for each StatefulSet whose rollout the rung left unfinished.
std::vector<std::string> read_unfinished_notes(kube::Client& client, const LoadedPlan& ladder, std::size_t number);
// The claims of the members that the ladder took away, with the command that removes them.
std::vector<std::string> read_leftover_claim_notes(kube::Client& client, const LoadedPlan& ladder);

}  // namespace belay::apply
