#pragma once

#include "document/node.hpp"

namespace belay::inline k8s {

// Any part of a pod template or a claim template, less the values that the API server would fill in by itself. A live
// object and the manifest that it came from then compare equal.
Node without_server_defaults(const Node& node);

}  // namespace belay::inline k8s
