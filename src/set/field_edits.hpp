#pragma once

#include "set/assignments.hpp"

namespace belay {

// Grants a wish for members, storage, cpu, memory or config, in the fields that the profile reads them from.
SharedState with_fields(const State& state, const Datastore& datastore, std::span<const std::string> groups,
                        const Wish& wish, const Options& options);

}  // namespace belay
