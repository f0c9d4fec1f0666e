#pragma once

#include "source/repository/repository.hpp"
#include "source/repository/unit.hpp"

namespace belay::source {

// Adds to the unit of an Application what the source at `field` deploys. Throws an Error if it cannot be read.
void add_argo_source(const Path& field, Unit& unit, const Repository& repository);

}  // namespace belay::source
