#pragma once

#include <functional>
#include <optional>

#include "plan/objects.hpp"
#include "plan/search/knob_values.hpp"

// A state at other versions, written in the style of its own images and fields.
namespace belay::plan {

// The operator's version must be known.
Object operator_at_version(const state::State& state, const state::Operator& running, const Version& version);

// The resource with each knob at the version that `choose` gives it; a knob that is given none stays.
Object resource_at_versions(const state::State& state, const state::Datastore& datastore,
                            const std::function<std::optional<Version>(const MovableKnob&)>& choose);

// Whether a knob is written with the operator's version.
bool names_the_operator(const MovableKnob& knob);

}  // namespace belay::plan
