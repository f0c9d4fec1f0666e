#pragma once

#include <functional>

#include "apply/loaded_plan.hpp"
#include "apply/result.hpp"
#include "source/cluster.hpp"

// The gate on a live cluster. Nothing here writes.
namespace belay::apply {

struct WaitOptions {
  Duration quiet = std::chrono::seconds(30);
  Duration timeout = std::chrono::minutes(30);  // for one gate
  std::function<void(const HealthStatus&, Duration elapsed)> on_status = [](const HealthStatus&, Duration) {};
};

// What `cluster:NAMESPACE` holds for each namespace. The options must have their profiles.
state::State read_live(std::span<const std::string> namespaces, const source::SourceOptions& options);
// The same for a ladder, with every object that it edits. A StatefulSet that a rung has begun on is as it was before.
state::State read_live(kube::Client& client, const LoadedPlan& ladder, const source::SourceOptions& options);

// Everything that a rung has to leave settled.
HealthGoal health_goal(const LoadedPlan& ladder, std::size_t number, const state::State& live);

// Returns when the gate opens; throws a Halt with what holds it if it does not. `known` tells which operators and
// parts to keep an eye on.
void await(kube::Client& client, const state::State& known, const HealthGoal& goal, const WaitOptions& wait_options);
// The same for whatever `sight` sees.
void await(const std::function<HealthStatus()>& read_status, bool needs_quiet, const WaitOptions& wait_options);

ApplyResult wait_for_namespace(kube::Client& client, const source::SourceOptions& options,
                               const WaitOptions& wait_options);
ApplyResult wait_for_rung(kube::Client& client, const LoadedPlan& ladder, std::size_t number,
                          const source::SourceOptions& options, const WaitOptions& wait_options);

}  // namespace belay::apply
