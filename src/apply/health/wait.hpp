#pragma once

#include <functional>

#include "apply/result.hpp"
#include "apply/loaded_plan.hpp"
#include "source/cluster.hpp"

// The gate on a live cluster. Nothing here writes.
namespace belay::climb {

struct Pace {
  Duration quiet = std::chrono::seconds(30);
  Duration timeout = std::chrono::minutes(30);  // for one gate
  std::function<void(const Sighting&, Duration elapsed)> on_sighting = [](const Sighting&, Duration) {};
};

// What `cluster:NAMESPACE` holds for each namespace. The options must have their profiles.
State read_live(std::span<const std::string> namespaces, const SourceOptions& options);
// The same for a ladder, with every object that it edits. A StatefulSet that a rung has begun on is as it was before.
State read_live(kube::Client& client, const Route& route, const SourceOptions& options);

// Everything that a rung has to leave settled.
Goal goal_of(const Route& route, std::size_t number, const State& live);

// Returns when the gate opens; throws a Halt with what holds it if it does not. `known` tells which operators and
// parts to keep an eye on.
void await(kube::Client& client, const State& known, const Goal& goal, const Pace& pace);
// The same for whatever `sight` sees.
void await(const std::function<Sighting()>& sight, bool needs_quiet, const Pace& pace);

Outcome wait_for_namespace(kube::Client& client, const SourceOptions& options, const Pace& pace);
Outcome wait_for_rung(kube::Client& client, const Route& route, std::size_t number, const SourceOptions& options,
                      const Pace& pace);

}  // namespace belay::climb
