#pragma once

#include <string>
#include <vector>

#include "source/render/render_tools.hpp"
#include "source/tree/tree.hpp"

namespace belay::source {

struct Unit;

// A values file inside a chart, which can be read only once the chart is fetched.
struct ValuesInChart {
  std::string path;
  bool is_optional = false;
  Node under;  // values that rank just below it
};

// A chart that is yet to be fetched and rendered.
struct ChartRelease {
  SharedTree tree;  // with `path`, for a chart in a repository
  std::string path;
  helm::RemoteChart remote;                    // otherwise
  helm::RenderRequest installation;            // all but its chart
  std::vector<ValuesInChart> values_in_chart;  // they rank below the installation's values
  std::vector<Node> post_renderers;            // kustomizations without resources, applied in turn
  std::string revision;                        // what Flux puts after a `+` in the chart's version, if anything
};

// Adds the release to the unit, with its inputs.
void add_release(Unit& unit, ChartRelease release);

// Fetches the chart, or copies it to a private folder with its dependencies. A dependency that cannot be fetched is
// left out, and noted in the unit.
helm::RenderRequest prepare_release(const ChartRelease& release, Unit& unit);

// Renders the unit's releases, and adds their objects and charts. If a chart cannot be had, that is noted, and the
// objects are those that a catalogue knows it to have. `twice` finds the values that differ from render to render.
// For `as_installed`, see open_chart.
void render_releases(Unit& unit, bool twice, bool as_installed = false);

// Whether a release may hold Applications or Flux objects, as far as can be told without rendering it.
bool may_define_units(const ChartRelease& release);

}  // namespace belay::source
