#pragma once

#include <string_view>

#include "profile/profile.hpp"

namespace belay::set {

// What the field holds once the key has that value. An empty value removes the key. All else stays as it is written.
Node with_config_key(const profile::ConfigField& config, const Node& now, std::string_view key, std::string_view value);

}  // namespace belay::set
