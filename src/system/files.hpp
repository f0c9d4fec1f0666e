#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Each function throws an Error that names the path and the cause.
namespace belay {

// Refuses a file past limits::source_bytes without reading it all.
std::string read_file(const std::filesystem::path& path);
std::string read_standard_input();

enum class Access { everyone, owner_only };

// Writes the whole file or leaves what was there, whatever interrupts it. Makes the folders on the way. A file that is
// replaced keeps its mode unless `owner_only` (0600) is asked for, and a symbolic link is written through.
void write_file(const std::filesystem::path& path, std::string_view content, Access access = Access::everyone);

// A new folder, private to the user, that goes with this object.
class TemporaryFolder {
public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

private:
  std::filesystem::path path_;
};

}  // namespace belay
