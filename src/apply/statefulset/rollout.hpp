#pragma once

#include "apply/statefulset/context.hpp"

namespace belay::apply {

// Does for one edit of a plain StatefulSet what Kubernetes does not. Between `prepare` and `finish` the edit itself is
// written, by Helm or by `write`.
class StatefulSetRollout {
public:
  // Saves the StatefulSet in the cluster, unless an earlier run has. The arguments must outlive it.
  StatefulSetRollout(const RungContext& ascent, const state::State& live, const ObjectEdit& edit);

  // Grows the volumes and scales down.
  void prepare() const;
  // Keeps Kubernetes from rolling the pods when Helm writes the template.
  void hold_for_helm() const;
  // From whatever strategy Helm left.
  void take_over() const;
  void write() const;
  // Restarts the members, and leaves no trace.
  void finish() const;

private:
  RolloutContext site_;
  RolloutSteps chores_;
};

// Throws a Halt, or an Error for want of a right, unless the chores of the edit can be done.
void require_chores_doable(kube::Client& client, const LoadedPlan& route, const ObjectEdit& edit);

// Whether a run of this ladder has begun on the StatefulSet and not finished.
bool is_under_way(kube::Client& client, const LoadedPlan& route, const ObjectEdit& edit);

// For each StatefulSet that a rung left unfinished, how it stands.
std::vector<std::string> notes_on_unfinished(kube::Client& client, const LoadedPlan& route, std::size_t number);
// The claims of the members that the ladder took away, with the command that removes them.
std::vector<std::string> notes_on_claims_left(kube::Client& client, const LoadedPlan& route);

}  // namespace belay::apply
