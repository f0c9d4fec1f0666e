#pragma once

#include "apply/context.hpp"
#include "apply/statefulset/checkpoint.hpp"

namespace belay::apply {

// What the steps of a rollout share. Each step reads what is left to do from the cluster, so it is safe to repeat.
struct Rollout {
  ApplyContext& run;
  const state::State& live;  // as the rung found it
  const ObjectEdit& edit;
  StatefulSetCheckpoint saved;
  RolloutSteps steps = rollout_steps(run.ladder, edit);

  // The StatefulSet after the rung, with the user's own settings.
  Object wanted() const { return edited(saved.restored(saved.set), edit); }
  const state::Datastore& datastore() const { return *live.find_datastore(saved.set.id()); }
  std::string title() const { return title_of(saved.set); }

  std::optional<Object> find() const { return run.client.get(saved.set.id(), "v1"); }
  // Throws ApplyStopped if it is gone.
  Object read() const;
  std::vector<Object> read_pods() const;

  // Patches the StatefulSet to the result of `change`. False if that needed no write.
  bool patch(const std::function<Node(const Object&)>& change) const { return patch(saved.set, change); }
  bool patch(const Object& object, const std::function<Node(const Object&)>& change) const;
  void set_field(std::string_view key, const Node& value) const;

  // Returns the StatefulSet once its controller has seen its newest spec.
  Object await_observed() const;
  // Returns once all its members have been ready for the quiet period, on whichever revision.
  void await_members() const;
  // Returns once `reason_to_wait` gives an empty string.
  void await_until(const std::function<std::string()>& reason_to_wait) const;
};

std::vector<Object> list_claims(kube::Client& client, std::string_view ns);

// Throws ApplyStopped unless the server would grow each claim that a pod has, and take the StatefulSet again
// afterwards.
void require_growable(kube::Client& client, const Object& set, const Object& wanted);
// Grows the claims and makes the StatefulSet again with the larger templates. No pod restarts.
void grow_volumes(const Rollout& rollout);
// Returns once the volumes have the size of their claims; with `restarts_follow`, once only their file systems lack it.
void await_volumes(const Rollout& rollout, bool restarts_follow);

// Lowers the replicas one at a time. Pauses if the leader is, or could be, among those that would go.
void scale_down(const Rollout& rollout);
// The pods on an old revision, except those below the user's partition. The highest ordinal is first.
std::vector<Object> read_outdated_pods(const Rollout& rollout);
// Replaces the pods of an old revision one at a time, the leader last. The update strategy must be OnDelete.
void restart_members(const Rollout& rollout);

}  // namespace belay::apply
