#pragma once

#include "helm/cli.hpp"
#include "source/source.hpp"

namespace belay::source {

// Renders a chart. One that has no release name or namespace yet gets those that `helm template` would give it.
Source open_chart(helm::RenderRequest installation);

// Gives a chart that lacks them the release name and namespace that it has among `others`, where their labels,
// annotations or template comments tell. Throws an Error if they hold several releases of it.
void adopt_release(helm::RenderRequest& installation, const Manifests& others);

}  // namespace belay::source
