#pragma once

#include <vector>

#include "helm/cli.hpp"

namespace belay::helm {

// Renders the chart as an upgrade in a cluster that holds just `deployed`. Offline, `lookup` finds nothing, so this
// renders a private copy in which each call of it reads from those objects. Throws an Error if Helm fails.
std::vector<Object> helm_template_with_lookups(RenderRequest installation, const Node& overrides,
                                               const std::vector<Object>& deployed);

// Whether every `lookup` in the chart, and in those that it bundles, asks for a Secret.
bool looks_up_only_secrets(const ChartFiles& chart);

}  // namespace belay::helm
