#pragma once

#include <deque>
#include <string>

#include "source/repository/repository.hpp"
#include "source/repository/unit.hpp"

namespace belay::source {

// A unit for the helmfile itself, which has no objects, and then one for each of its releases in that environment.
std::deque<Unit> read_helmfile_units(const std::string& file, const std::string& environment,
                                     const Repository& repository);

}  // namespace belay::source
