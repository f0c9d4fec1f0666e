#pragma once

#include <deque>
#include <string>
#include <vector>

#include "source/repository/unit.hpp"

namespace belay::source {

// The environments that are deployed; `default` if it defines none.
std::vector<std::string> helmfile_environments(const std::string& file, const Repository& repository);

// Has the real helmfile evaluate it, in a private copy. Gives a unit for the helmfile itself, which has no objects, and
// then one for each of its releases in that environment.
std::deque<Unit> read_helmfile_units(const std::string& file, const std::string& environment,
                                     const Repository& repository);

}  // namespace belay::source
