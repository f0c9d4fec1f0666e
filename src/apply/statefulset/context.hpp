#pragma once

#include "apply/rung.hpp"
#include "apply/statefulset/checkpoint.hpp"

namespace belay::apply {

// One plain StatefulSet on one rung, as the steps that move it see it. Each step reads what is left to do from the
// cluster, so it may be taken again.
struct RolloutContext {
  const RungContext& rung;
  const state::State& live;  // as the rung found it
  const ObjectEdit& edit;
  StatefulSetCheckpoint saved;

  // What the rung leaves, with the user's own settings.
  Object wanted() const { return edited(saved.restored(saved.set), edit); }
  std::string title() const { return title_of(saved.set); }

  std::optional<Object> find() const { return rung.client.get(saved.set.id(), "v1"); }
  // Throws a Halt if it is gone.
  Object read() const;
  std::vector<Object> read_pods() const;

  // Patches the StatefulSet to what `change` makes of it, unless that is what it is. True if it wrote.
  bool patch(const std::function<Node(const Object&)>& change) const { return patch(saved.set, change); }
  bool patch(const Object& object, const std::function<Node(const Object&)>& change) const;
  bool set_field(std::string_view key, const Node& value) const;

  // Returns once all its members have been ready for the quiet period, on whichever revision.
  void await_members() const;
  // Returns once `hold` gives no reason to wait.
  void await_until(const std::function<std::string()>& reason_to_wait) const;
};

std::vector<Object> list_claims(kube::Client& client, std::string_view ns);

// Throws a Halt unless the server would grow each claim that a pod has, and take the StatefulSet again afterwards.
void require_growable(kube::Client& client, const Object& set, const Object& wanted);
// Grows the claims and makes the StatefulSet again with the larger templates. No pod restarts.
void grow_volumes(const RolloutContext& context, bool restarts_follow);
// Returns once the volumes have the size of their claims; with `restarts_follow`, once only their file systems lack it.
void await_volumes(const RolloutContext& context, bool restarts_follow);

// Lowers the replicas one at a time.
void scale_down(const RolloutContext& context);
// Those of an old revision that the user's partition does not keep so, the highest ordinal first.
std::vector<Object> read_outdated_pods(const RolloutContext& context);
// Replaces the pods of an old revision one at a time, the leader last. The update strategy must be OnDelete.
void restart_members(const RolloutContext& context);

}  // namespace belay::apply
