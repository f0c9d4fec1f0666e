#include "system/git.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::system {
namespace {

namespace fs = std::filesystem;

Command git_command(const fs::path& folder, const std::vector<std::string>& arguments) {
  Command command{{"git", "-C", folder, "-c", "core.quotePath=false"}};
  append(command.arguments, arguments);
  return command;
}

bool stays_inside(const fs::path& path) { return path.is_relative() && std::ranges::count(path, "..") == 0; }

}  // namespace

std::string Git::output(const std::vector<std::string>& arguments, std::string input) const {
  auto command = git_command(folder_, arguments);
  command.input = std::move(input);
  auto outcome = run(command);
  if (outcome.status != 0) {
    throw Error("git {} failed: {}", arguments.front(), trim(outcome.errors.empty() ? outcome.output : outcome.errors));
  }
  return std::move(outcome.output);
}

std::vector<std::string> Git::lines(const std::vector<std::string>& arguments, char separator) const {
  const auto text = output(arguments);
  std::vector<std::string> found;
  for (const auto line : split(text, separator)) {
    if (!line.empty()) {
      found.emplace_back(line);
    }
  }
  return found;
}

std::optional<std::string> Git::answer(const std::vector<std::string>& arguments) const {
  const auto outcome = run(git_command(folder_, arguments));
  return outcome.status == 0 ? std::optional(std::string(trim(outcome.output))) : std::nullopt;
}

std::optional<std::string> Git::find_commit(const std::string& revision) const {
  return answer({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
}

std::vector<std::optional<std::string>> Git::files(const std::vector<std::string>& names) const {
  if (names.empty()) {
    return {};
  }
  const auto batch = output({"cat-file", "--batch=%(objecttype) %(objectsize)"}, join(names, "\n") + "\n");
  std::vector<std::optional<std::string>> contents;
  for (std::string_view rest = batch; !rest.empty();) {
    const auto heading = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(heading.size() + 1);
    auto& content = contents.emplace_back();
    if (const auto size = parse_integer(heading.substr(heading.rfind(' ') + 1))) {
      if (heading.starts_with("blob ")) {
        content = rest.substr(0, static_cast<std::size_t>(*size));
      }
      rest.remove_prefix(static_cast<std::size_t>(*size) + 1);
    }
  }
  return contents;
}

std::optional<std::string> Git::file(std::string_view revision, std::string_view path) const {
  return files({fmt::format("{}:{}", revision, path)}).at(0);
}

std::optional<std::string> Git::current_file(std::string_view path) const {
  if (is_bare_) {
    return file("HEAD", path);
  }
  return exists(folder_ / path) ? std::optional(read_file(folder_ / path)) : std::nullopt;
}

std::vector<Blob> Git::list_blobs(const std::string& commit) const {
  std::vector<Blob> blobs;
  for (const auto& line : lines({"ls-tree", "-rlz", "--full-tree", commit}, '\0')) {
    const auto tab = line.find('\t');
    const auto fields = split(std::string_view(line).substr(0, tab), ' ');  // mode, type, id and padded size
    if (fields.size() >= 4 && fields[1] == "blob" && stays_inside(line.substr(tab + 1))) {
      blobs.push_back({.path = line.substr(tab + 1),
                       .id = std::string(fields[2]),
                       .size = static_cast<std::size_t>(parse_integer(fields.back()).value_or(0)),
                       .is_link = fields[0] == "120000"});
    }
  }
  return blobs;
}

}  // namespace belay::system
