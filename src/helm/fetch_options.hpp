#pragma once

#include <string>
#include <vector>

namespace belay::helm {

struct FetchOptions {
  bool offline = false;              // --offline
  std::vector<std::string> mirrors;  // --chart-mirror
};

}  // namespace belay::helm
