#pragma once

#include "helm/cli.hpp"
#include "source/source.hpp"

namespace belay::source {

// Renders a chart. One that has no release name or namespace yet gets those that `helm template` would give it.
// With `as_installed`, the source's objects are those of an install, even if later renders are upgrades.
Source open_chart(helm::RenderRequest installation, bool as_installed = false);

// Gives the chart the API versions of the options' cluster, if it asks for them and has none.
void read_api_versions(helm::RenderRequest& installation, const SourceOptions& options);

// Gives a chart that lacks them the release name and namespace that it has among `others`, where their labels,
// annotations or template comments tell. Throws an Error if they hold several releases of it.
void adopt_release(helm::RenderRequest& installation, const Manifests& others);

}  // namespace belay::source
