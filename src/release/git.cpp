#include "release/git.hpp"

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::release {
namespace {

system::Command git_command(const std::filesystem::path& folder, const std::vector<std::string>& arguments) {
  system::Command command{{"git", "-C", folder.string(), "-c", "core.quotePath=false"}};
  append(command.arguments, arguments);
  return command;
}

}  // namespace

Git Git::here() {
  const Git anywhere(".");
  const auto kind = system::run(git_command(".", {"rev-parse", "--is-shallow-repository", "--is-bare-repository"}));
  if (kind.status != 0) {
    throw Error("release works inside a git repository; git says: {}", trim(kind.errors));
  }
  if (kind.output.starts_with("true")) {
    throw Error(
        "this is a shallow clone, which hides tags and commits; run 'git fetch --unshallow --tags' "
        "(with actions/checkout, set fetch-depth: 0)");
  }
  const bool is_bare = kind.output.ends_with("true\n");
  return Git(anywhere.lines({"rev-parse", is_bare ? "--absolute-git-dir" : "--show-toplevel"}).at(0), is_bare);
}

std::string Git::output(const std::vector<std::string>& arguments, std::string input) const {
  auto command = git_command(folder_, arguments);
  command.input = std::move(input);
  auto outcome = system::run(command);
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
  const auto outcome = system::run(git_command(folder_, arguments));
  return outcome.status == 0 ? std::optional(std::string(trim(outcome.output))) : std::nullopt;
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
  return exists(folder_ / path) ? std::optional(system::read_file(folder_ / path)) : std::nullopt;
}

std::string in_folder(std::string_view folder, std::string_view name) {
  return folder == "." ? std::string(name) : fmt::format("{}/{}", folder, name);
}

}  // namespace belay::release
