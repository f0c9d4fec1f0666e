#include "migrate/backup.hpp"

#include <cstdlib>

#include "base/error.hpp"
#include "document/write.hpp"
#include "system/descriptor.hpp"

namespace belay::migrate {

Backup::Backup(std::filesystem::path path) : path_(std::move(path)), draft_(path_.string() + ".partial-XXXXXX") {
  const system::Uninterrupted whole;
  std::error_code ignored;
  if (std::filesystem::exists(path_, ignored) && !std::filesystem::is_regular_file(path_, ignored)) {
    throw Error("cannot write the backup {}: it is not a plain file", path_.string());
  }
  std::filesystem::create_directories(path_.parent_path(), ignored);
  const int descriptor = ::mkstemp(draft_.data());  // mode 0600
  if (descriptor < 0) {
    fail();
  }
  file_.reset(::fdopen(descriptor, "w"));
}

Backup::~Backup() { ::unlink(draft_.c_str()); }

void Backup::fail() const { throw Error("cannot write the backup {}: {}", path_.string(), system::system_reason()); }

void Backup::add(const Object& object) {
  if (added_instead_.contains(object["metadata"]["uid"].text())) {
    return;
  }
  const std::string text = "---\n" + to_yaml(object.root());
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) {
    fail();
  }
}

void Backup::add_instead(const Object& object) {
  add(object);
  added_instead_.emplace(object["metadata"]["uid"].text());
}

std::string Backup::finish() {
  std::string name = path_.string();
  std::error_code absent;
  for (int number = 2; std::filesystem::file_size(name, absent) > 0 && !absent; ++number) {
    name = fmt::format("{}.{}", path_.string(), number);
  }
  if (std::fflush(file_.get()) != 0 || std::ferror(file_.get()) != 0 || ::fsync(::fileno(file_.get())) != 0 ||
      std::rename(draft_.c_str(), name.c_str()) != 0) {
    fail();
  }
  return name;
}

}  // namespace belay::migrate
