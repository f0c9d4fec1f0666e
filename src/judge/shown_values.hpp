#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "document/node.hpp"

namespace belay::judge {

// "1Gi → 2Gi", for a message about the field `name`. Nothing if the two are equal, or if either could be a secret.
std::optional<std::string> old_and_new(std::string_view name, const Node& before, const Node& after);

// The same as " (1Gi → 2Gi)", or the empty string.
std::string old_and_new_in_brackets(std::string_view name, const Node& before, const Node& after);

}  // namespace belay::judge
