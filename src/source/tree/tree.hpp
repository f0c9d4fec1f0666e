#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "document/read.hpp"
#include "system/parallel.hpp"

namespace belay::source {

// Paths in a Tree run from its top, with no `.` or `..` in them; the top itself is "".
using Paths = std::set<std::string>;

// Nothing if `relative` is absolute or leads above the top.
std::optional<std::string> join_path(std::string_view folder, std::string_view relative);
std::string child_path(std::string_view folder, std::string_view name);
std::string parent_path(std::string_view path);
std::string_view file_name(std::string_view path);
// A folder is inside itself.
bool is_inside(std::string_view path, std::string_view folder);
std::string relative_path(std::string_view path, std::string_view folder);
bool has_manifest_extension(const std::filesystem::path& file);

// The files of a git repository at one revision, or on disk. Outside git, the top is the root of the file system.
// Links are followed as far as they stay below the top. It is only read, and from any thread.
class Tree {
public:
  virtual ~Tree() = default;

  // The folder that the user named.
  const std::string& folder() const { return folder_; }
  // Where to run git; empty outside a repository.
  const std::filesystem::path& repository() const { return repository_; }
  // What the user knows a path by.
  virtual std::string label(std::string_view path) const = 0;

  bool is_file(std::string_view path) const;
  bool is_folder(std::string_view path) const;
  bool is_chart(std::string_view folder) const { return is_file(child_path(folder, "Chart.yaml")); }
  bool exists(std::string_view path) const { return resolve(path).has_value(); }
  // The path with its links followed; nothing if it leads nowhere.
  std::optional<std::string> resolve(std::string_view path) const;
  // The paths of what is in a folder, sorted.
  std::vector<std::string> list(std::string_view folder) const;
  // Every file at any depth, sorted. Hidden folders are passed over, unless `hidden_too`.
  std::vector<std::string> files_under(std::string_view folder, bool hidden_too = false) const;
  // The same as a set.
  Paths file_set(std::string_view folder, bool hidden_too = false) const;
  // The files and folders that a pattern names from `folder`. Each wildcard stays within one name.
  std::vector<std::string> find_matching(const std::string& folder, std::string_view pattern) const;

  // These throw an Error if there is no such file, or if all that was read passes limits::source_bytes.
  const std::string& read(std::string_view path) const;
  const std::vector<Document>& documents(std::string_view path) const;
  // Null if there is no such file, or it is empty.
  Node first_document(std::string_view path) const;
  // Changes with the content of any of the files, or with its path from `folder`.
  std::string digest(const Paths& files, std::string_view folder) const;
  // Writes the files at their paths under `destination`.
  void copy(const Paths& files, const std::filesystem::path& destination) const;

  // Says which files are about to be read, where reading them together is quicker.
  virtual void prefetch(const Paths& /*files*/) const {}

protected:
  struct Item {
    enum class Type { file, folder, link };
    Type type = Type::file;
    std::string target;  // of a link
  };
  using Listing = std::map<std::string, Item, std::less<>>;

  Tree(std::filesystem::path repository, std::string folder)
      : repository_(std::move(repository)), folder_(std::move(folder)) {}

  // Both are given paths with no link in them, and are asked once for each.
  virtual Listing read_listing(const std::string& folder) const = 0;
  virtual std::string read_content(const std::string& file) const = 0;

private:
  const Listing& listing(const std::string& folder) const;
  const Item* item(const std::string& path) const;
  void collect_files(const std::string& folder, bool hidden_too, Paths& above, std::vector<std::string>& files) const;

  std::filesystem::path repository_;
  std::string folder_;
  mutable system::Memo<Listing> listings_;
  mutable system::Memo<std::string> contents_;
  mutable system::Memo<std::string> digests_;
  mutable system::Memo<std::vector<Document>> documents_;
  mutable std::atomic<std::size_t> bytes_read_ = 0;
};

using SharedTree = std::shared_ptr<const Tree>;

// For a program whose inputs are not known: every file of the repository or, outside git, of the named folder.
Paths whole_tree(const Tree& tree);
std::string whole_tree_digest(const Tree& tree);

// A folder on disk, with the repository around it. What git ignores is left out, since no deployer sees it, unless
// that is the folder itself. With `drops_pins`, files are read without the pins of `plan --next --write`.
SharedTree open_working_tree(const std::filesystem::path& folder, bool drops_pins = false);

// A commit. `name` is what the user called it, and `folder` is from the top of the repository.
SharedTree open_commit(const std::filesystem::path& repository, const std::string& commit, const std::string& name,
                       const std::string& folder);

// A commit that `working` differs from only in `changed`. The other files are read from `working`, so that a checkout
// which converts line ends changes nothing.
SharedTree open_base_commit(const SharedTree& working, const std::string& commit, Paths changed);

// The files in which two folders differ, as paths in `to`.
Paths compare_folders(const Tree& from, const Tree& to);

}  // namespace belay::source
