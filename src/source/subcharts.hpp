#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "source/source.hpp"

// A datastore is often in a subchart that is off by default. Notes and guards are for all of a chart's users, so they
// must enable it.
namespace belay::source {

// Assignments for --set.
using Switches = std::vector<std::string>;

// A subchart, at any depth, that a chart's defaults leave out.
struct DisabledSubchart {
  helm::Subchart subchart;
  Switches switches;          // bring it in, with the charts above it
  Switches disable_siblings;  // take out the optional charts beside it
};

// Those that the user's own values switch off stay off, and are not among these.
std::vector<DisabledSubchart> disabled_subcharts(const Source& source);

// One that does not render when it is switched on.
struct SubchartFailure {
  helm::Subchart subchart;
  std::string reason;  // a sentence that says what to do, then what Helm said
};

// Renders the two sides of a change with these switches, or throws an Error.
using RenderChange = std::function<void(const Switches& from, const Switches& to)>;

// Renders every disabled subchart: all at once or, since some exclude each other, those of `later` one by one.
std::vector<SubchartFailure> enable_subcharts(std::span<const DisabledSubchart> earlier,
                                              std::span<const DisabledSubchart> later, const RenderChange& render);

}  // namespace belay::source
