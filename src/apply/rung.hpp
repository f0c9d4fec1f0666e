#pragma once

#include "apply/context.hpp"

namespace belay::apply {

// The edits that belay writes itself, because no Helm release deploys them.
std::vector<ObjectEdit> outside_releases(std::vector<ObjectEdit> edits, std::span<const HelmRelease> releases);

// Checks the rung once more, writes what is left of it in batches, and returns when all has settled.
void apply_rung(ApplyContext& run);

}  // namespace belay::apply
