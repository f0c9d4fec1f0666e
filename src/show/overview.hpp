#pragma once

#include "rules/facts.hpp"
#include "state/state.hpp"

namespace belay::show {

// Every operator, datastore and image of a state, described the same way whatever runs them. It is the JSON of `show`
// (docs/judging.md), from which the other views are drawn. What a profile does not map is null, never "off".
Node overview_of(const state::State& state, const Facts& facts);

}  // namespace belay::show
