#pragma once

#include "apply/context.hpp"

// What a rung needs from a person or a database: facts, and a backup before a step that cannot be undone. If something
// is missing, these throw ApplyStopped to pause the run.
namespace belay::apply {

// Before the first write.
void require_crds(const ApplyContext& run, const state::State& live);
void require_values(const ApplyContext& run);

// Before a rung that edits objects.
void require_facts(ApplyContext& run, const state::State& live);
void require_backups(const ApplyContext& run, const state::State& live);

// Carries out a manual rung where belay can, and otherwise asks whether the user has.
void run_manual_rung(ApplyContext& run, const state::State& live);

}  // namespace belay::apply
