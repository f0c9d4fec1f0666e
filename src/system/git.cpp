#include "system/git.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "system/process.hpp"

namespace belay::system {
namespace {

namespace fs = std::filesystem;

Command git_command(const fs::path& folder, std::vector<std::string> arguments, std::string input = "") {
  arguments.insert(arguments.begin(), {"git", "--literal-pathspecs", "-C", folder});
  return {.arguments = std::move(arguments), .input = std::move(input)};
}

bool stays_inside(const fs::path& path) { return path.is_relative() && std::ranges::count(path, "..") == 0; }

}  // namespace

std::optional<std::string> ask_git(const fs::path& folder, std::vector<std::string> arguments) {
  const auto outcome = run(git_command(folder, std::move(arguments)));
  return outcome.status == 0 ? std::optional(std::string(trim(outcome.output))) : std::nullopt;
}

std::string read_git_output(const fs::path& folder, std::vector<std::string> arguments) {
  return output_of(git_command(folder, std::move(arguments)));
}

std::vector<Blob> list_blobs(const fs::path& repository, const std::string& commit) {
  const auto listing = output_of(git_command(repository, {"ls-tree", "-rlz", "--full-tree", commit}));
  std::vector<Blob> blobs;
  for (const auto line : split(listing, '\0')) {
    const auto head = line.substr(0, line.find('\t'));
    const auto fields = split(head, ' ');
    if (fields.size() >= 4 && fields[1] == "blob" && stays_inside(line.substr(head.size() + 1))) {
      blobs.push_back({.path = std::string(line.substr(head.size() + 1)),
                       .id = std::string(fields[2]),
                       .size = static_cast<std::size_t>(parse_integer(fields.back()).value_or(0)),
                       .is_link = fields[0] == "120000"});
    }
  }
  return blobs;
}

std::vector<std::string> read_blobs(const fs::path& repository, const std::vector<std::string>& ids) {
  std::vector<std::string> contents;
  if (ids.empty()) {
    return contents;
  }
  const auto batch = output_of(git_command(repository, {"cat-file", "--batch"}, join(ids, "\n") + "\n"));
  std::string_view rest = batch;
  for (const auto& id : ids) {
    const auto head = rest.substr(0, rest.find('\n'));
    const auto size = parse_integer(split(head, ' ').back());
    if (!size) {
      throw Error("git cannot read the object {}", id);
    }
    contents.emplace_back(rest.substr(head.size() + 1, static_cast<std::size_t>(*size)));
    rest.remove_prefix(head.size() + contents.back().size() + 2);
  }
  return contents;
}

}  // namespace belay::system
