#pragma once

#include <vector>

#include "kube/client.hpp"
#include "profile/registry.hpp"
#include "source/cluster/reader.hpp"

namespace belay::source {

// The objects of a Helm release, with the live values of its datastores, operators and claims wherever someone has
// changed them since. An upgrade starts from those, and not from the manifest that Helm has stored.
std::vector<Object> read_drift(std::vector<Object> stored, kube::Client& client, ClusterReader& reader,
                               const profile::Profiles& profiles);

}  // namespace belay::source
