#pragma once

#include "set/assignments.hpp"

namespace belay::set {

// Applies an assignment of members, storage, cpu, memory or config to the fields that the profile reads them from.
plan::SharedState with_fields(const state::State& state, const state::Datastore& datastore,
                              std::span<const std::string> groups, const Assignment& assignment,
                              const Options& options);

}  // namespace belay::set
