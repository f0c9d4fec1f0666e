#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/finding.hpp"

namespace belay::notes {

// It starts a callout, which reaches to the next one.
inline constexpr std::string_view callout_heading = "Datastore upgrade notice";

// Nothing if one callout in the file makes every statement. Only words and their order count: not the encoding, line
// breaks, punctuation, case or markup. What stands in an HTML comment is not read.
std::vector<Finding> check_callout(std::span<const std::string> statements, std::string_view bytes,
                                   std::string_view file);

}  // namespace belay::notes
