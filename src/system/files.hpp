#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "system/interrupt.hpp"

// Each function throws an Error that names the path and the cause.
namespace belay::system {

class SourceTooLarge : public Error {
public:
  using Error::Error;
};

// Throws a SourceTooLarge if `size` passes limits::source_bytes.
void require_within_limit(std::size_t size, std::string_view name);

// Refuses a file past limits::source_bytes without reading it all.
std::string read_file(const std::filesystem::path& path);
std::string read_standard_input();

// All of it reaches standard output at once, unbuffered, or it is an Error: a report cut short must not pass for whole.
void write_standard_output(std::string_view content);
// For progress and messages. A failure is ignored, since there is nowhere left to report it.
void write_standard_error(std::string_view content);
// One line there, after `belay: `, with control characters spelled out.
void write_warning(std::string_view message);

enum class Access { everyone, owner_only };

// Writes the whole file or leaves what was there, whatever interrupts it. Makes the folders on the way. A file that is
// replaced keeps its mode unless `owner_only` (0600) is asked for, and a symbolic link is written through.
void write_file(const std::filesystem::path& path, std::string_view content, Access access = Access::everyone);

// Unlike std::filesystem::canonical, this follows a link whose target is yet to be written.
std::filesystem::path behind_links(const std::filesystem::path& path);

// The path itself or the nearest above it that is a folder.
std::filesystem::path nearest_folder(std::filesystem::path path);

// `folder / name`, for a name that belay chose and not the user: an Error if a link or `..` takes it out of the folder.
std::filesystem::path file_inside(const std::filesystem::path& folder, const std::filesystem::path& name);

// For the many files of a TemporaryFolder, which need not outlast a crash. Makes the folders on the way.
void write_scratch_file(const std::filesystem::path& path, std::string_view content);

// A new folder, private to the user, that goes with this object or with an interrupt.
class TemporaryFolder {
public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

private:
  void remove() const;

  std::filesystem::path path_;
  OnInterrupt removal_{[this] { remove(); }};
};

}  // namespace belay::system
