#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace belay::release {

// Runs the real git in one folder. A failure is an Error that holds what git said.
class Git {
public:
  explicit Git(std::filesystem::path folder, bool is_bare = false) : folder_(std::move(folder)), is_bare_(is_bare) {}
  // At the root of the repository that holds the working folder. A shallow clone is refused: it cannot be judged.
  static Git here();

  const std::filesystem::path& folder() const { return folder_; }
  bool is_bare() const { return is_bare_; }

  std::string output(const std::vector<std::string>& arguments, std::string input = "") const;
  // Without the empty ones.
  std::vector<std::string> lines(const std::vector<std::string>& arguments, char separator = '\n') const;
  // The output's one line, or nothing if git fails.
  std::optional<std::string> answer(const std::vector<std::string>& arguments) const;

  // The content of each `REV:PATH`, or nothing where there is no such file, from one run of git.
  std::vector<std::optional<std::string>> files(const std::vector<std::string>& names) const;
  std::optional<std::string> file(std::string_view revision, std::string_view path) const;
  // As it stands in the work tree or, where there is none, at HEAD.
  std::optional<std::string> current_file(std::string_view path) const;

private:
  std::filesystem::path folder_;
  bool is_bare_;
};

// `FOLDER/NAME`, where the folder may be the root, written as `.`.
std::string in_folder(std::string_view folder, std::string_view name);

}  // namespace belay::release
