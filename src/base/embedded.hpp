#pragma once

#include <span>
#include <string_view>

namespace belay::inline base {

// A file compiled into the binary by belay_embed (cmake/Layer.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

}  // namespace belay::inline base
