#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "source/source.hpp"

// A datastore is often in a subchart that is off by default, so what speaks for all of a chart's users must switch it
// on.
namespace belay {

// Assignments for --set.
using Switches = std::vector<std::string>;

// A subchart, at any depth, that a chart's defaults leave out.
struct DormantChart {
  Subchart subchart;
  Switches switches;  // bring it in, with the charts above it
  Switches rivals;    // take out the optional charts beside it
};

// Those that the user's own values switch off stay off, and are not among these.
std::vector<DormantChart> dormant_charts(const Source& source);

// One that does not render when it is switched on.
struct Unwoken {
  Subchart subchart;
  std::string reason;  // a sentence that says what to do, then what Helm said
};

// Renders the two sides of a change with these switches, or throws an Error.
using RenderChange = std::function<void(const Switches& from, const Switches& to)>;

// Has every dormant subchart rendered: all at once or, since some exclude each other, those of `later` one by one.
std::vector<Unwoken> wake_subcharts(std::span<const DormantChart> earlier, std::span<const DormantChart> later,
                                    const RenderChange& render);

}  // namespace belay
