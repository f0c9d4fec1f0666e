#pragma once

#include "apply/loaded_plan.hpp"
#include "apply/statefulset/edits.hpp"
#include "kube/client.hpp"

namespace belay::apply {

// A StatefulSet as it was before a rung began on it, kept in a Secret beside it until that rung is done with it.
struct StatefulSetCheckpoint {
  Object record;
  Object set;
  Node settings;          // the fields of its spec that a climb changes for a time, as their user had them
  std::string ladder_id;  // LoadedPlan::id
  std::string folder;
  std::size_t rung = 0;

  // The same object with the user's settings.
  Object restored(const Object& changed) const;
};

std::string checkpoint_name(const Object& set);

std::optional<StatefulSetCheckpoint> read_checkpoint(kube::Client& client, const Object& set);
// `earlier` is a checkpoint that another ladder left. Its settings are kept.
StatefulSetCheckpoint write_checkpoint(kube::Client& client, const LoadedPlan& ladder, std::size_t number,
                                       const Object& set, const std::optional<StatefulSetCheckpoint>& earlier);

// Nothing for any object but a StatefulSet that no operator runs.
RolloutSteps rollout_steps(const LoadedPlan& ladder, const ObjectEdit& edit);

// The StatefulSet to compare with the ladder, if not the live one: in the middle of a rollout that may be deleted, or
// match no rung.
std::optional<Object> read_baseline(kube::Client& client, const LoadedPlan& ladder, const ObjectTimeline& timeline);

}  // namespace belay::apply
