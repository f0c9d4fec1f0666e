#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "plan/search/knob_values.hpp"
#include "plan/objects.hpp"

// A state at other versions, written in the style of its own images and fields.
namespace belay {

// The operator's version must be known.
Object operator_at_version(const State& state, const Operator& running, const Version& version);

// The resource with each knob at the version that `choose` gives it; a knob that is given none stays.
Object resource_at_versions(const State& state, const Datastore& datastore,
                            const std::function<std::optional<Version>(const Dial&)>& choose);

// Whether a knob is written with the operator's version.
bool names_the_operator(const Dial& dial);

// The state with these objects in the place of those that have their identity.
SharedState with_objects(const State& state, const std::vector<Object>& changed);

SharedState crds_left_out(const State& state);

}  // namespace belay
