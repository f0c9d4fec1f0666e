#pragma once

#include <vector>

#include "helm/cli.hpp"

namespace belay::helm {

// Finds the random values of a render that the chart's `lookup` keeps in an upgrade, and lists them in Origin::kept.
// Those values, and what the chart derives from them, are then the same in every render of this run.
void settle_kept_values(std::vector<Object>& rendered, const RenderRequest& installation, const Node& overrides);

}  // namespace belay::helm
