#include "system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "system/atomic_file.hpp"
#include "system/descriptor.hpp"
#include "system/process.hpp"

namespace belay::system {
namespace {

namespace fs = std::filesystem;

// Whether a failed read or write is worth repeating; waits if the descriptor is merely not ready.
bool may_retry(int descriptor, short event) {
  if (errno == EAGAIN) {
    pollfd wanted{descriptor, event, 0};
    ::poll(&wanted, 1, -1);
    return true;
  }
  return errno == EINTR;
}

std::string read_all(int descriptor, std::string_view name) {
  std::string content;
  struct stat status{};
  if (::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    require_within_limit(static_cast<std::size_t>(status.st_size), name);
    content.reserve(static_cast<std::size_t>(status.st_size));
  } else {
    content.reserve(read_block);
  }
  std::array<char, read_block> block;
  for (ssize_t count = 0; (count = ::read(descriptor, block.data(), block.size())) != 0;) {
    if (count > 0) {
      require_within_limit(content.size() + static_cast<std::size_t>(count), name);
      content.append(block.data(), static_cast<std::size_t>(count));
    } else if (!may_retry(descriptor, POLLIN)) {
      throw Error("cannot read {}: {}", name, system_reason());
    }
  }
  return content;
}

}  // namespace

void require_within_limit(std::size_t size, std::string_view name) {
  if (size > limits::source_bytes) {
    throw SourceTooLarge("{} is larger than the limit of {} MiB for a source", printable(name),
                         limits::source_bytes >> 20U);
  }
}

bool write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const auto count = ::write(descriptor, content.data(), content.size());
    if (count >= 0) {
      content.remove_prefix(static_cast<std::size_t>(count));
    } else if (!may_retry(descriptor, POLLOUT)) {
      return false;
    }
  }
  return true;
}

fs::path behind_links(const fs::path& path) {
  auto target = path;
  std::error_code failure;
  for (int hops = 0; fs::is_symlink(target, failure); ++hops) {
    if (hops == 40) {
      throw Error("cannot write {}: {}", path.string(), system_reason(ELOOP));
    }
    target = target.parent_path() / fs::read_symlink(target, failure);
  }
  return target;
}

fs::path nearest_folder(fs::path path) {
  for (std::error_code ignored; path.has_relative_path() && !fs::is_directory(path, ignored);) {
    path = path.parent_path();
  }
  return path;
}

std::string read_file(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) {
    throw Error("cannot read {}: {}", path.string(), system_reason());
  }
  return read_all(file.number(), path.string());
}

std::string read_standard_input() { return read_all(STDIN_FILENO, "standard input"); }

void write_standard_output(std::string_view content) {
  if (!write_all(STDOUT_FILENO, content)) {
    const auto reason = system_reason();
    const Uninterrupted checkpoint;  // a closed pipe ends the program here, without a word
    throw Error("cannot write to standard output: {}", reason);
  }
}

void write_standard_error(std::string_view content) { write_all(STDERR_FILENO, content); }

void write_warning(std::string_view message) { write_standard_error("belay: " + printable(message) + "\n"); }

void write_file(const fs::path& path, std::string_view content, Access access) {
  if (struct stat old{}; ::stat(path.c_str(), &old) == 0 && !S_ISREG(old.st_mode)) {
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!device.is_open() || !write_all(device.number(), content)) {
      throw Error("cannot write {}: {}", path.string(), system_reason());
    }
    return;
  }
  AtomicFile(path, content, access).commit();
}

fs::path file_inside(const fs::path& folder, const fs::path& name) {
  const auto top = fs::weakly_canonical(fs::absolute(folder));
  const auto way = fs::weakly_canonical(behind_links(top / name)).lexically_relative(top);
  if (way.empty() || *way.begin() == "..") {
    throw Error("{} leads out of {}, so belay does not write it", (folder / name).string(), folder.string());
  }
  return folder / name;
}

void write_scratch_file(const fs::path& path, std::string_view content) {
  const Uninterrupted whole;
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!file.is_open() || !write_all(file.number(), content)) {
    throw Error("cannot write {}: {}", path.string(), system_reason());
  }
}

TemporaryFolder::TemporaryFolder() {
  const Uninterrupted whole;
  const auto chosen = environment_variable("TMPDIR");
  const auto parent = fs::absolute(chosen.empty() ? "/tmp" : chosen);
  auto name = (parent / "belay-XXXXXX").string();
  if (!::mkdtemp(name.data())) {
    throw Error("cannot make a temporary directory in {}: {}; set TMPDIR to one that can be written", parent.string(),
                system_reason());
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() { remove(); }

void TemporaryFolder::remove() const {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace belay::system
