#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace belay::system {

// A file of a commit.
struct Blob {
  std::string path;
  std::string id;
  std::size_t size = 0;
  bool is_link = false;
};

// Runs the real git in one folder. A failure is an Error that holds what git said.
class Git {
public:
  explicit Git(std::filesystem::path folder, bool is_bare = false) : folder_(std::move(folder)), is_bare_(is_bare) {}

  const std::filesystem::path& folder() const { return folder_; }
  bool is_bare() const { return is_bare_; }

  std::string output(const std::vector<std::string>& arguments, std::string input = "") const;
  // Without the empty ones.
  std::vector<std::string> lines(const std::vector<std::string>& arguments, char separator = '\n') const;
  // The output without the blanks around it, or nothing if git fails.
  std::optional<std::string> answer(const std::vector<std::string>& arguments) const;

  // The id of the commit that a tag, a branch or an expression names; nothing if there is none.
  std::optional<std::string> find_commit(const std::string& revision) const;
  // Every file of a commit. Submodules are left out.
  std::vector<Blob> list_blobs(const std::string& commit) const;
  // The content of each object id or `REV:PATH`, or nothing where there is no such file, from one run of git.
  std::vector<std::optional<std::string>> files(const std::vector<std::string>& names) const;
  std::optional<std::string> file(std::string_view revision, std::string_view path) const;
  // As it stands in the work tree or, where there is none, at HEAD.
  std::optional<std::string> current_file(std::string_view path) const;

private:
  std::filesystem::path folder_;
  bool is_bare_;
};

}  // namespace belay::system
