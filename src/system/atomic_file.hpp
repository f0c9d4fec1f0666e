#pragma once

#include <filesystem>
#include <string_view>

#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace belay::system {

// A file's next content, whole on disk beside it. Committing only renames, so files that belong together are all
// written first. One that is not committed goes without a trace, and an interrupt waits for either.
class AtomicFile {
public:
  // Throws an Error that names the path and the cause.
  AtomicFile(std::filesystem::path path, std::string_view content, Access access = Access::everyone);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile() { discard(); }

  void commit();

private:
  bool write(std::string_view content, Access access);
  void discard() const;

  Uninterrupted whole_;
  std::filesystem::path path_;
  std::filesystem::path target_;    // behind its links
  std::filesystem::path existing_;  // the nearest folder above it that was there already
  std::filesystem::path temporary_;
};

}  // namespace belay::system
