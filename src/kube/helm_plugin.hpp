#pragma once

#include <string>
#include <string_view>

#include "kube/config.hpp"

// Helm keeps its --kube-* flags from a plugin, and passes them in the environment.
namespace belay::kube {

bool is_helm_plugin();

// $HELM_NAME under `helm belay`, and otherwise empty.
std::string helm_setting(std::string_view name);

// With the server, authority, token and impersonation that `helm belay` was given, so that both reach one cluster.
Config with_helm_settings(Config config);

}  // namespace belay::kube
