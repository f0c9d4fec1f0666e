#include "system/cache.hpp"

#include "base/error.hpp"
#include "system/digest.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::system {
namespace {

std::filesystem::path cache_home() {
  if (auto own = environment_variable("BELAY_CACHE"); !own.empty()) {
    return own;
  }
  if (const std::filesystem::path shared = environment_variable("XDG_CACHE_HOME"); !shared.empty()) {
    return shared / "belay/cache";
  }
  const std::filesystem::path home = environment_variable("HOME");
  return home.empty() ? home : home / ".cache/belay/cache";
}

}  // namespace

DiskCache::DiskCache(std::string_view folder) {
  if (const auto home = cache_home(); !home.empty()) {
    folder_ = home / folder;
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
