#pragma once

#include <optional>
#include <vector>

#include "helm/cli.hpp"

namespace belay::helm {

// Offline, `lookup` finds nothing. This renders the chart again, as an upgrade in which it finds the chart's own
// Secrets. The random values that are then kept go into Origin::kept. They, and what the chart derives from them, are
// the same in every render of this run.
//
// With a `render_hash`, it also tries what comes of finding anything else, and corrects Origin::unsettled_render and
// Origin::has_unseen_data by that.
void settle_lookups(std::vector<Object>& rendered, const RenderRequest& request, const Node& overrides,
                    std::optional<std::size_t> render_hash);

}  // namespace belay::helm
