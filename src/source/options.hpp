#pragma once

#include <string>
#include <vector>

namespace belay {

struct FetchOptions {
  bool offline = false;              // --offline
  std::vector<std::string> mirrors;  // --chart-mirror
};

// `--render GLOB=COMMAND`
struct RenderCommand {
  std::string glob;
  std::string command;
};

}  // namespace belay
