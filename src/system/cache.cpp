#include "system/cache.hpp"

#include "base/error.hpp"
#include "system/digest.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::system {

DiskCache::DiskCache(std::string_view folder) {
  if (const auto own = environment_variable("BELAY_CACHE"); !own.empty()) {
    folder_ = std::filesystem::path(own) / folder;
  } else if (const auto shared = environment_variable("XDG_CACHE_HOME"); !shared.empty()) {
    folder_ = std::filesystem::path(shared) / "belay/cache" / folder;
  } else if (const auto home = environment_variable("HOME"); !home.empty()) {
    folder_ = std::filesystem::path(home) / ".cache/belay/cache" / folder;
  }
}

std::optional<std::string> DiskCache::read(std::string_view key) const {
  const auto file = folder_ / sha256(key);
  std::error_code ignored;
  if (folder_.empty() || !std::filesystem::is_regular_file(file, ignored)) {
    return std::nullopt;
  }
  return read_file(file);
}

void DiskCache::write(std::string_view key, std::string_view content) const {
  if (folder_.empty()) {
    return;
  }
  try {
    write_file(folder_ / sha256(key), content, Access::owner_only);
  } catch (const Error&) {
    return;  // a read-only home or a full disk only costs time
  }
}

}  // namespace belay::system
