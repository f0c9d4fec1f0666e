#pragma once

#include <vector>

#include "source/repository/entry_point.hpp"

namespace belay::source {

// Adds a unit for each Kustomization, HelmRelease, Application and ApplicationSet among the entry point's objects, then
// for each among theirs, and so on. `more` are definitions to start with besides.
void follow_definitions(EntryPoint& entry, std::vector<Object> more = {});

}  // namespace belay::source
