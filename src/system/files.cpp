#include "system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "system/descriptor.hpp"

namespace belay {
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

void require_within_limit(std::size_t size, std::string_view name) {
  if (size > limits::source_bytes) {
    throw Error("{} is larger than the limit of {} MiB for a source", name, limits::source_bytes >> 20U);
  }
}

std::string read_all(int descriptor, std::string_view name) {
  std::string content;
  struct stat status{};
  if (::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    require_within_limit(static_cast<std::size_t>(status.st_size), name);
    content.reserve(static_cast<std::size_t>(status.st_size));
  }
  std::array<char, 65536> block;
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

// Holds back the signals that end a program, so that they cannot strand a draft.
class HeldSignals {
public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ}) {
      sigaddset(&held, signal);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
  sigset_t before_{};
};

// Unlike fs::canonical, this follows a link whose target is yet to be written.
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

// Writes a draft beside the target and renames it. On failure errno says why.
bool replace_file(const fs::path& target, std::string_view content, Access access, const struct stat* old) {
  static std::atomic<unsigned> drafts = 0;
  const HeldSignals held;
  const auto draft = target.parent_path() / fmt::format(".belay-{}-{}.tmp", ::getpid(), drafts++);
  const bool is_private = access == Access::owner_only;
  ::unlink(draft.c_str());
  const Descriptor file(
      ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, is_private || old ? 0600 : 0666));
  if (!file.is_open()) {
    return false;
  }
  if (old) {
    // Only root may give a file away; for anyone else the new one is their own.
    [[maybe_unused]] const int kept = ::fchown(file.number(), old->st_uid, old->st_gid);
  }
  const bool written = write_all(file.number(), content) &&
                       (old == nullptr || is_private || ::fchmod(file.number(), old->st_mode & 0777U) == 0) &&
                       ::fsync(file.number()) == 0 && ::rename(draft.c_str(), target.c_str()) == 0;
  if (!written) {
    const int cause = errno;
    ::unlink(draft.c_str());
    errno = cause;
  }
  return written;
}

}  // namespace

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
    throw Error("cannot write to standard output: {}", system_reason());
  }
}

void write_standard_error(std::string_view content) { write_all(STDERR_FILENO, content); }

void write_file(const fs::path& path, std::string_view content, Access access) {
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!device.is_open() || !write_all(device.number(), content)) {
      throw Error("cannot write {}: {}", path.string(), system_reason());
    }
    return;
  }
  const auto target = behind_links(path);
  std::error_code failure;
  if (target.has_parent_path() && !fs::create_directories(target.parent_path(), failure) && failure) {
    throw Error("cannot make the folder {}: {}", target.parent_path().string(), failure.message());
  }
  if ((exists && ::access(target.c_str(), W_OK) != 0) ||
      !replace_file(target, content, access, exists ? &old : nullptr)) {
    throw Error("cannot write {}: {}", path.string(), system_reason());
  }
}

void write_scratch_file(const fs::path& path, std::string_view content) {
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!file.is_open() || !write_all(file.number(), content)) {
    throw Error("cannot write {}: {}", path.string(), system_reason());
  }
}

TemporaryFolder::TemporaryFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const auto parent = fs::absolute(chosen && *chosen != '\0' ? chosen : "/tmp");
  auto name = (parent / "belay-XXXXXX").string();
  if (!::mkdtemp(name.data())) {
    throw Error("cannot make a temporary folder in {}: {}; set TMPDIR to one that can be written", parent.string(),
                system_reason());
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace belay
