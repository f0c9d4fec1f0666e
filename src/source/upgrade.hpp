#pragma once

#include <vector>

#include "source/part.hpp"

namespace belay::source {

// Whether Helm itself installs and upgrades the chart. Argo CD and kubectl only ever render it, as an install.
bool is_run_by_helm(const SourcePart& chart, const SourceOptions& options);

// Makes a chart of TO an upgrade if FROM has its release. If FROM is in a cluster, the chart also gets that cluster's
// API versions and dry run, and the release's values unless it was given some.
void prepare_upgrade(SourcePart& chart, const std::vector<SourcePart>& from, bool is_from_cluster,
                     const SourceOptions& options);

}  // namespace belay::source
