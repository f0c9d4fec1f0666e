#pragma once

#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "profile/registry.hpp"

namespace belay::state {

// Stand-ins for what an operator's Helm chart would install, for when the chart itself cannot be had: a Deployment
// named after the chart, then a ConfigMap if the operator reads its settings from one. They hold only what profiles
// read, so they must not be compared with a real render. They are in `ns`, unless the values move the operator.
// `values` are the user's alone, without the chart's defaults.
//
// Empty if no catalogue lists that exact version of the chart, or if the values need Helm to make sense of them.
// Thread-safe. It compiles no profile for a chart name that no catalogue lists.
std::vector<Node> operator_manifests(const profile::Profiles& profiles, std::string_view chart,
                                     std::string_view chart_version, std::string_view ns, const Node& values);

}  // namespace belay::state
