#pragma once

#include "kube/client.hpp"
#include "source/cluster/deployed_release.hpp"
#include "source/source.hpp"

namespace belay::source {

// The chart that Helm keeps with a release, with the release's values. Its reference is
// `release:NAME`. Null if it cannot be rendered again: Helm keeps no subcharts.
std::shared_ptr<const helm::Chart> read_stored_chart(kube::Client& client, const DeployedRelease& deployed,
                                                     const SourceOptions& options);

}  // namespace belay::source
