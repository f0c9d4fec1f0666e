#pragma once

#include <span>

#include "rules/finding.hpp"
#include "rules/options.hpp"

namespace belay::inline rules {

// Whether it is for that rule and object, whatever change it is tied to.
bool names(const Acceptance& acceptance, const Finding& finding);

// Marks each finding that counts, or is advice, and that one of the acceptances names.
void apply_acceptances(std::span<Finding> findings, std::span<const Acceptance> acceptances);

}  // namespace belay::inline rules
