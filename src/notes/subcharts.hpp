#pragma once

#include <functional>
#include <string>
#include <vector>

#include "notes/callout.hpp"
#include "source/subcharts.hpp"

namespace belay::notes {

// Two releases as they were read. The states must last as long as the notice.
struct ReleasePair {
  const state::State& from;
  const state::State& to;
  source::Source from_source;
  source::Source to_source;
};

// Reads both releases with more --set assignments, or throws an Error.
using OpenReleasePair = std::function<ReleasePair(const source::Switches& from, const source::Switches& to)>;

struct Notice {
  std::vector<Callout> callouts;
  std::vector<std::string> uncovered;  // why a subchart could not be judged
};

// The callouts of a release: as its charts come, and with their dormant subcharts switched on. Throws an Error if a
// subchart whose version moves cannot be rendered.
Notice notice_for(const OpenReleasePair& open, const Options& options);

}  // namespace belay::notes
