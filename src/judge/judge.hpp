#pragma once

#include <vector>

#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "state/state.hpp"

// The one judge: pure functions from states to findings. Both states of a change must come from the same Profiles.
namespace belay::judge {

Report check(const state::State& state, const Options& options);

Report diff(const state::State& from, const state::State& to, const Options& options);

// The finding for something in a repository that could not be rendered.
Finding not_judged(const Unread& unread);

// The facts as they stand once the change is applied: those given, then those that the change alters or carries over,
// such as a default that the earlier operator wrote. The next rung of a ladder is judged with these.
std::vector<Fact> facts_after(const state::State& from, const state::State& to, const Options& options);

}  // namespace belay::judge
