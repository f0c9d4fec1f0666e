#pragma once

#include <string>
#include <vector>

#include "source/tree/tree.hpp"

namespace belay::source {

// The values keys of the chart in a folder that are false by default and may switch a datastore on: the conditions of
// its dependencies, and the `enabled` keys that its templates of storage read.
Paths find_store_switches(const Tree& tree, const std::string& folder);

}  // namespace belay::source
