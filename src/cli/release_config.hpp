#pragma once

#include <string>
#include <vector>

#include "cli/config.hpp"
#include "release/component.hpp"

namespace belay::cli {

// The `components` and `release` sections of belay.yaml.
struct ReleaseConfig {
  std::vector<release::Declaration> components;
  std::string main_branch;
  std::vector<std::string> since;
  std::vector<Acceptance> acceptances;  // a tag is one change already, so these need no change id
  bool strict = false;

  explicit ReleaseConfig(const Config& config);
};

}  // namespace belay::cli
