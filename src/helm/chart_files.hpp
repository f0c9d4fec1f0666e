#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "document/path.hpp"

namespace belay::helm {

// A chart that another bundles.
struct Subchart {
  std::string path;  // names or aliases from the top chart down, joined by dots: the prefix of its values
  std::string name;
  std::string version;
  std::string app_version;
  bool enabled = true;
  std::vector<Path> conditions;   // from the top of the values; the first that holds a boolean switches it
  std::vector<std::string> tags;  // under `tags`; they decide if no condition does

  // With the conditions and tags of a dependency in Chart.yaml. `prefix` is that of the values of the chart that has
  // it.
  static Subchart with_switches(const Node& dependency, const Path& prefix);
  bool is_switched_on(const Node& values) const;
};

struct ChartFiles;

// Where a template is, in a chart or in one that it bundles.
struct TemplatePlace {
  const ChartFiles* chart;
  Path prefix;                   // of that chart's values
  std::filesystem::path folder;  // of that chart, by names and not by aliases
  std::string_view file;         // in that folder
};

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
  // `path` is as Helm names a template in a render: `CHART/templates/FILE`, or `CHART/charts/SUBCHART/templates/FILE`.
  TemplatePlace find_template(std::string_view path) const;
  // Whether that template, or a helper that it includes, reads the cluster.
  bool calls_lookup(std::string_view path) const;
  // The text of that template, and then of each helper that it includes.
  std::vector<std::string_view> template_with_helpers(std::string_view path) const;
  // The text of every template, in this chart and in those that it bundles.
  std::vector<std::string_view> templates() const;
  // A copy in which `edit` has changed each of them.
  ChartFiles with_templates(const std::function<void(std::string&)>& edit) const;
  // Whether any of them has this text.
  bool mentions(std::string_view text) const;
  bool has_crds_folder() const;
  // The dependencies that Chart.yaml lists and charts/ lacks.
  std::vector<Node> missing_dependencies() const;
};

}  // namespace belay::helm
