#pragma once

#include "set/assignments.hpp"

namespace belay::set {

// Grants a wish for members, storage, cpu, memory or config, in the fields that the profile reads them from.
plan::SharedState with_fields(const state::State& state, const state::Datastore& datastore,
                              std::span<const std::string> groups, const Assignment& assignment,
                              const Options& options);

}  // namespace belay::set
