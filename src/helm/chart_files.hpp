#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "helm/chart.hpp"

namespace belay::helm {

// A chart as it is stored, with the charts that it bundles.
struct ChartFiles {
  std::map<std::string, std::string> files;  // by path inside the chart, apart from charts/
  std::vector<ChartFiles> bundled;
  Node metadata;  // Chart.yaml, with the dependencies of an old requirements.yaml
  Node values;    // values.yaml

  // From a folder or a .tgz. Errors name `label`.
  static ChartFiles read(const std::filesystem::path& path, const std::string& label);

  std::string name() const { return metadata["name"].spelling(); }
  std::string version() const { return metadata["version"].spelling(); }

  // The user's values over the defaults of this chart and of all that it bundles, switched off or not.
  Node all_values(const Node& given) const;
  std::vector<Subchart> subcharts(const Node& given) const;
  // The bundled chart whose values stand under `key`, which is its alias or its name.
  const ChartFiles* bundled_as(std::string_view key) const;
  // Whether a template, or a helper that it includes, reads the cluster. `path` is as Helm names it in a render:
  // `CHART/templates/FILE`, or `CHART/charts/SUBCHART/templates/FILE`.
  bool calls_lookup(std::string_view path) const;
  // The text of that template, and then of each helper that it includes.
  std::vector<std::string_view> template_with_helpers(std::string_view path) const;
  // Whether any template has this text, in this chart or in one that it bundles.
  bool mentions(std::string_view text) const;
  bool has_crds_folder() const;
  // The dependencies that Chart.yaml lists and charts/ lacks.
  std::vector<Node> missing_dependencies() const;
};

// Fills in the conditions and tags of a dependency in Chart.yaml. `prefix` is that of the values of the chart that has
// it.
void read_switches(const Node& dependency, const Path& prefix, Subchart& subchart);
bool is_switched_on(const Subchart& subchart, const Node& values);

}  // namespace belay::helm
