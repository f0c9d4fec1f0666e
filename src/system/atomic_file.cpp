#include "system/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "base/error.hpp"
#include "system/descriptor.hpp"

namespace belay::system {
namespace {

namespace fs = std::filesystem;

fs::path draft_beside(const fs::path& target) {
  static unsigned drafts = 0;  // only one thread at a time is uninterrupted
  return target.parent_path() / fmt::format(".belay-{}-{}.tmp", ::getpid(), drafts++);
}

}  // namespace

AtomicFile::AtomicFile(fs::path path, std::string_view content, Access access)
    : path_(std::move(path)),
      target_(behind_links(path_)),
      existing_(nearest_folder(target_.parent_path())),
      temporary_(draft_beside(target_)) {
  std::error_code failure;
  if (target_.has_parent_path() && !fs::create_directories(target_.parent_path(), failure) && failure) {
    discard();
    throw Error("cannot make the directory {}: {}", target_.parent_path().string(), failure.message());
  }
  if (!write(content, access)) {
    const auto reason = system_reason();
    discard();
    throw Error("cannot write {}: {}", path_.string(), reason);
  }
}

// On failure errno says why.
bool AtomicFile::write(std::string_view content, Access access) {
  struct stat old{};
  const bool replaces = ::stat(target_.c_str(), &old) == 0 && S_ISREG(old.st_mode);
  if (replaces && ::access(target_.c_str(), W_OK) != 0) {
    return false;
  }
  const bool is_private = access == Access::owner_only;
  ::unlink(temporary_.c_str());
  const Descriptor file(
      ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, is_private || replaces ? 0600 : 0666));
  if (file.is_open() && replaces) {
    // Only root may give a file away; for anyone else the new one is their own.
    [[maybe_unused]] const int kept = ::fchown(file.number(), old.st_uid, old.st_gid);
  }
  return file.is_open() && write_all(file.number(), content) &&
         (!replaces || is_private || ::fchmod(file.number(), old.st_mode & 0777U) == 0) && ::fsync(file.number()) == 0;
}

void AtomicFile::commit() {
  if (::rename(temporary_.c_str(), target_.c_str()) != 0) {
    throw Error("cannot write {}: {}", path_.string(), system_reason());
  }
}

// A folder that holds anything, a committed file included, stays.
void AtomicFile::discard() const {
  ::unlink(temporary_.c_str());
  for (auto folder = target_.parent_path(); folder != existing_; folder = folder.parent_path()) {
    ::rmdir(folder.c_str());
  }
}

}  // namespace belay::system
