#pragma once

#include <string>
#include <vector>

#include "source/source.hpp"

namespace belay::release {

// A subchart, at any depth, that a chart's defaults leave out.
struct DormantChart {
  Subchart subchart;
  std::vector<std::string> switches;  // for --set: those that bring it in, with the charts above it
  std::vector<std::string> rivals;    // for --set: those that take out the optional charts beside it
};

// Those that the user's own values switch off stay off, and are not among these.
std::vector<DormantChart> dormant_charts(const Source& source);

// The switches of them all, each once.
std::vector<std::string> all_switches(const std::vector<DormantChart>& dormant);

}  // namespace belay::release
