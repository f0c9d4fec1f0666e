#pragma once

#include <span>

#include "judge/finding.hpp"
#include "judge/options.hpp"

namespace belay {

// Marks each finding that counts, or is advice, and that one of the acceptances names.
void apply_acceptances(std::span<Finding> findings, std::span<const Acceptance> acceptances);

}  // namespace belay
