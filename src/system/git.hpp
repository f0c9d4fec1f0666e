#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace belay::system {

// What the real git prints, without its last line feed; nothing if it fails.
std::optional<std::string> ask_git(const std::filesystem::path& folder, std::vector<std::string> arguments);

// All that it prints. Throws an Error if it fails.
std::string read_git_output(const std::filesystem::path& folder, std::vector<std::string> arguments);

// A file of a commit.
struct Blob {
  std::string path;
  std::string id;
  std::size_t size = 0;
  bool is_link = false;
};

// Every file of a commit. Submodules are left out.
std::vector<Blob> list_blobs(const std::filesystem::path& repository, const std::string& commit);

// The content of each, in the same order.
std::vector<std::string> read_blobs(const std::filesystem::path& repository, const std::vector<std::string>& ids);

// The files of one commit, copied to a private folder as they are asked for. The repository is only read.
class Snapshot {
public:
  Snapshot(std::filesystem::path repository, std::string revision, std::string commit)
      : repository_(std::move(repository)), revision_(std::move(revision)), commit_(std::move(commit)) {}

  const std::filesystem::path& repository() const { return repository_; }
  const std::string& revision() const { return revision_; }
  const std::string& commit() const { return commit_; }

  // Where a path from the top of the repository is, with all that lies under it and all that its links lead to.
  // Nothing is there if the commit lacks it.
  std::filesystem::path fetch(const std::filesystem::path& path);

private:
  struct Blob;

  std::vector<Blob> list(const std::filesystem::path& path, bool recursive) const;
  void copy(const std::vector<Blob>& blobs);
  void link(const std::filesystem::path& path, const std::filesystem::path& target);

  std::filesystem::path repository_;
  std::string revision_;
  std::string commit_;
  TemporaryFolder folder_;
  std::set<std::filesystem::path> fetched_;
  std::size_t size_ = 0;
};

}  // namespace belay::system
