#pragma once

#include "guard/guard.hpp"

namespace belay::guard {

// What the judge says of each step between versions of a workload's engine, as the values that the `engine` part of
// templates/policy.yaml takes. Null if it refuses none, or if a policy could not read the version from the image's tag.
Node engine_step_tables(const state::State& state, const state::Datastore& datastore, const Judging& judging);

}  // namespace belay::guard
