#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "source/source.hpp"
#include "source/tree/tree.hpp"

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
  std::string label() const { return tree_ ? tree_->label(path_.native()) : path_.native(); }
  std::string name() const { return path_.filename(); }
  FileRef parent() const;
  bool is_folder() const;
  bool is_chart() const;

  std::string read() const;
  std::vector<Object> read_objects() const;
  SharedTree open_tree(bool drops_pins = false) const;
  helm::LocalChart open_chart(const SourceOptions& options) const;

private:
  std::filesystem::path path_;  // in a revision, from the top of the repository
  SharedTree tree_;             // of the revision; null on disk
  std::string revision_;        // as the user named it
  std::string commit_;
};

// The objects that came through a pipe. `name` is for the Error if it stayed empty, and `label` is their file.
std::vector<Object> read_piped_objects(std::string_view bytes, std::string_view name, const std::string& label);

}  // namespace belay::source
