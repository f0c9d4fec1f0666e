#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "helm/cli.hpp"
#include "source/tree/tree.hpp"
#include "system/git.hpp"

namespace belay::source {

// A file or folder, in the working tree or as a git revision has it.
class FileRef {
public:
  explicit FileRef(std::filesystem::path path) : path_(std::move(path)) {}
  // PATH, or `git:REV:PATH`.
  static FileRef parse(std::string_view name);

  // What the user knows it by.
  std::string label() const;
  // Where it can be read for as long as a copy of this object lasts. Throws an Error if there is no such place.
  std::filesystem::path local() const;
  bool exists() const;
  bool is_folder() const;
  std::string name() const { return path_.filename(); }
  std::string read() const;

  // Another place at the same revision.
  FileRef operator/(const std::filesystem::path& relative) const;
  FileRef parent() const { return *this / ".."; }
  // The top of the git repository that holds it.
  std::optional<FileRef> repository() const;
  // Of such a top: the same at another revision, if the repository has it.
  std::optional<FileRef> at_revision(const std::string& revision) const;
  // Of such a top: what git prints there, or nothing if it fails.
  std::optional<std::string> ask_git(std::vector<std::string> arguments) const;

  // Of a folder.
  SharedTree open_tree(bool drops_pins = false) const;

  bool is_chart() const;
  helm::LocalChart open_chart(bool offline) const;

private:
  std::filesystem::path path_;  // in a snapshot, from the top of the repository
  std::shared_ptr<system::Snapshot> snapshot_;
};

}  // namespace belay::source
