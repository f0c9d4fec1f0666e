#pragma once

#include <optional>
#include <string>
#include <vector>

#include "source/source.hpp"

// The steps between reading the parts of a source and rendering its charts.
namespace belay::source {

// One part of a source: objects that are read already, or a chart that is yet to be rendered.
struct SourcePart {
  Source source;
  std::optional<helm::RenderRequest> installation;
  std::string deployer;
  bool has_given_values = false;  // from -f or --set
};

// One side of a change, or the only source.
struct SourceSide {
  std::string name;
  const SourceOptions* options;
  std::vector<SourcePart> parts;
};

inline SourcePart part_of(std::vector<Object> objects, std::string ns = "") {
  return {.source = {.manifests = {.objects = std::move(objects), .default_namespace = std::move(ns)}}};
}

inline void set_if_empty(std::string& kept, std::string_view offered) {
  if (kept.empty()) {
    kept = offered;
  }
}

// Gives each chart the values, release name and namespace of its side's options. `-f CHART=FILE`,
// `--set CHART:KEY=VALUE` and `--release CHART=[NAMESPACE/]NAME` are for one chart alone.
void apply_chart_flags(const std::vector<SourceSide*>& sides);

// Gives each chart that lacks them the release name and namespace that it has on the other side, where charts, labels,
// annotations or template comments tell. Throws an Error if that side holds several releases of it.
void adopt_releases(SourceSide& side, const SourceSide& other);

// Whether Helm itself installs and upgrades the chart. Argo CD and kubectl only ever render it, as an install.
bool is_run_by_helm(const SourcePart& chart, const SourceOptions& options);

// Makes a chart of TO an upgrade if FROM has its release. If FROM is in a cluster, the chart also gets that cluster's
// API versions and dry run, and the release's values unless it was given some.
void prepare_upgrade(SourcePart& chart, const SourceSide& from, const SourceOptions& options);

// Renders a chart. With `as_installed`, the source's objects are those of an install, even if later renders are
// upgrades.
Source open_chart(helm::RenderRequest installation, bool as_installed);

}  // namespace belay::source
