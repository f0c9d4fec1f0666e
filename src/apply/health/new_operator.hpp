#pragma once

#include "apply/health/gate.hpp"

namespace belay::apply {

// Why a ready pod of an operator is not yet known to work; nothing if it is. Readiness says little: an operator that
// lacks a right stays ready until it gives up on filling its caches, some two minutes after it started. So it has to
// write the status of a datastore, or else run for five quiet periods. `is_behind` is whether a datastore waits for it.
std::optional<NotReadyReason> doubt_about_operator(const state::State& snapshot, const state::Operator& running,
                                                   const Object& pod, bool is_behind, const SnapshotTime& time);

}  // namespace belay::apply
