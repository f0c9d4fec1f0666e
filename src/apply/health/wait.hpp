#pragma once

#include <functional>

#include "apply/loaded_plan.hpp"
#include "apply/result.hpp"
#include "source/cluster/cluster.hpp"

// Polls a live cluster until the health gate opens. Nothing here writes.
namespace belay::apply {

struct WaitOptions {
  Duration quiet = std::chrono::seconds(30);
  Duration timeout = std::chrono::minutes(30);  // for one gate
  std::function<void(const HealthStatus&, Duration elapsed)> on_status = [](const HealthStatus&, Duration) {};
};

// What `cluster:NAMESPACE` holds for each of a ladder's namespaces, plus every object that it edits. A StatefulSet in
// the middle of a rollout is read from its checkpoint. The options must have their profiles.
state::State read_live(kube::Client& client, const LoadedPlan& ladder, const source::SourceOptions& options);

// Everything that a rung has to leave settled.
HealthGoal health_goal(const LoadedPlan& ladder, std::size_t number, const state::State& live);

// Returns when the health gate opens, or throws ApplyStopped with the reasons why it did not. The operators and parts
// to poll are looked up in `known`.
void await(kube::Client& client, const state::State& known, const HealthGoal& goal, const WaitOptions& wait_options);
// The same, polling `read_status`.
void await(const std::function<HealthStatus()>& read_status, bool needs_quiet, const WaitOptions& wait_options);

ApplyResult wait_for_namespace(kube::Client& client, const source::SourceOptions& options,
                               const WaitOptions& wait_options);
ApplyResult wait_for_rung(kube::Client& client, const LoadedPlan& ladder, std::size_t number,
                          const source::SourceOptions& options, const WaitOptions& wait_options);

}  // namespace belay::apply
