#pragma once

#include "document/node.hpp"

namespace belay::profile {

// What tells, without compiling a profile, whether an object may call for it: the lists `kinds` (of its datastores)
// and `images` (globs for its operator) from a profile.yaml, and `charts` (their names) from a catalogue.yaml.
Node index_of(const Node& file);

// A JSON map from the path of each built-in file to its index. The build writes it (cmake/index_profiles.cpp), since
// parsing every profile at start-up would take longer than judging a release.
std::string_view built_in_index();

}  // namespace belay::profile
