#pragma once

#include "apply/statefulset/context.hpp"

namespace belay::apply {

// Does for one edit of a plain StatefulSet what Kubernetes does not. Between `prepare` and `finish` the edit itself is
// written, by Helm or by `write`.
class StatefulSetRollout {
public:
  // Saves the StatefulSet in the cluster, unless an earlier run has. The arguments must outlive it.
  StatefulSetRollout(const RungContext& rung, const state::State& live, const ObjectEdit& edit);

  // Grows the volumes and scales down.
  void prepare() const;
  // Keeps Kubernetes from rolling the pods when Helm writes the template.
  void pause_for_helm() const;
  // From whatever strategy Helm left.
  void switch_to_on_delete() const;
  void write() const;
  // Restarts the members, and leaves no trace.
  void finish() const;

private:
  RolloutContext context_;
  RolloutSteps steps_;
};

// Throws a Halt, or an Error for want of a right, unless the chores of the edit can be done.
void require_rollout_possible(kube::Client& client, const LoadedPlan& ladder, const ObjectEdit& edit);

// Whether a run of this ladder has begun on the StatefulSet and not finished.
bool query_is_under_way(kube::Client& client, const LoadedPlan& ladder, const ObjectEdit& edit);

// For each StatefulSet that a rung left unfinished, how it stands.
std::vector<std::string> read_unfinished_notes(kube::Client& client, const LoadedPlan& ladder, std::size_t number);
// The claims of the members that the ladder took away, with the command that removes them.
std::vector<std::string> read_leftover_claim_notes(kube::Client& client, const LoadedPlan& ladder);

}  // namespace belay::apply
