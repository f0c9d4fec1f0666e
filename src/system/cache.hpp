#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace belay::system {

// One folder of the cache that belay keeps between runs, in $BELAY_CACHE or else $XDG_CACHE_HOME/belay/cache. Only its
// owner can read it. Where it cannot be written, belay works without it. Several runs may use it at once.
class DiskCache {
public:
  explicit DiskCache(std::string_view folder);

  std::optional<std::string> read(std::string_view key) const;
  void write(std::string_view key, std::string_view content) const;

private:
  std::filesystem::path folder_;  // empty if there is no home for it
};

}  // namespace belay::system
