#pragma once

#include <span>
#include <vector>

#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "state/state.hpp"

// Warnings on standard error about flags that match nothing. They change no verdict.
namespace belay::cli {

void warn_of_unused_facts(std::span<const Fact> facts, const std::vector<const state::State*>& states);

// Silent if nothing is left to accept, so that a pipeline can always pass the same flags.
void warn_of_unused_acceptances(std::span<const Acceptance> acceptances, std::span<const Finding> findings);

}  // namespace belay::cli
