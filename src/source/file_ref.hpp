#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "helm/cli.hpp"
#include "source/tree/tree.hpp"
#include "system/files.hpp"

namespace belay::source {

// A revision lacks a path that the working tree has.
class NotYetCreated : public Error {
public:
  using Error::Error;
};

// A file or folder, in the working tree or as a git revision has it.
class FileRef {
public:
  explicit FileRef(std::filesystem::path path) : path_(std::move(path)) {}
  // PATH, or `git:REV:PATH`. Throws an Error if the revision lacks that path.
  static FileRef parse(std::string_view name);

  // What the user knows it by.
  std::string label() const { return revision_ ? revision_->tree->label(path_.native()) : path_.native(); }
  std::string name() const { return path_.filename(); }
  FileRef parent() const;
  bool is_folder() const;
  bool is_chart() const;

  // Where it can be read for as long as a copy of this object lasts. What a revision has is copied to a private folder.
  std::filesystem::path write_local_copy() const;
  std::string read() const;
  SharedTree open_tree(bool drops_pins = false) const;
  helm::LocalChart open_chart(bool offline) const;

private:
  struct Revision {
    std::string name;
    std::string commit;
    SharedTree tree;
    system::TemporaryFolder copies;
  };

  void copy_from_revision(const std::string& path) const;

  std::filesystem::path path_;  // in a revision, from the top of the repository
  std::shared_ptr<const Revision> revision_;
};

}  // namespace belay::source
