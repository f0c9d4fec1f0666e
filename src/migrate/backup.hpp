#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>

#include "k8s/object.hpp"
#include "system/interrupt.hpp"

namespace belay::migrate {

// A YAML stream of objects, private to the user, written as they come. It gets its name only once it is whole.
class Backup {
public:
  explicit Backup(std::filesystem::path path);
  Backup(const Backup&) = delete;
  Backup& operator=(const Backup&) = delete;
  ~Backup();

  void add(const Object& object);
  // Adds an object in the version that shows more of it; `add` then passes over it.
  void add_instead(const Object& object);

  // Gives the file's name. An earlier backup may be the only copy of what was there before an interrupted run, so it is
  // never replaced: this one becomes FILE.2, FILE.3 and so on.
  std::string finish();

private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::string draft_;
  system::OnInterrupt removal_{[this] { std::remove(draft_.c_str()); }};
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  std::set<std::string, std::less<>> added_instead_;  // by uid
};

}  // namespace belay::migrate
