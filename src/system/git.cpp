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

struct Snapshot::Blob {
  fs::path path;
  std::string id;
  std::size_t size = 0;
  bool is_link = false;
};

fs::path Snapshot::fetch(const fs::path& path) {
  if (!stays_inside(path)) {
    throw Error("{} lies outside the repository {}", printable(path.native()), printable(repository_.native()));
  }
  if (fetched_.insert(path).second) {
    auto blobs = list(path, true);
    // A path that git does not list may lie behind a link to a folder.
    for (auto above = path.parent_path(); blobs.empty() && !above.empty(); above = above.parent_path()) {
      blobs = list(above, false);
    }
    copy(blobs);
  }
  return folder_.path() / path;
}

std::vector<Snapshot::Blob> Snapshot::list(const fs::path& path, bool recursive) const {
  const auto listing =
      output_of(git_command(repository_, {"ls-tree", recursive ? "-rlz" : "-lz", commit_, "--", path.native()}));
  std::vector<Blob> blobs;
  for (const auto line : split(listing, '\0')) {
    const auto head = line.substr(0, line.find('\t'));
    const auto fields = split(head, ' ');
    if (fields.size() < 4 || fields[1] == "tree") {
      continue;
    }
    const fs::path file = line.substr(head.size() + 1);
    if (fields[1] == "commit" && path != ".") {
      throw Error("{} is a submodule at {}; name a revision of that repository instead", printable(file.native()),
                  printable(revision_));
    }
    if (fields[1] == "blob" && stays_inside(file) && !fs::exists(fs::symlink_status(folder_.path() / file))) {
      const auto size = static_cast<std::size_t>(parse_integer(fields.back()).value_or(0));
      blobs.push_back({file, std::string(fields[2]), size, fields[0] == "120000"});
    }
  }
  return blobs;
}

void Snapshot::copy(const std::vector<Blob>& blobs) {
  std::string ids;
  for (const auto& blob : blobs) {
    ids += blob.id + "\n";
    size_ += blob.size;
  }
  if (size_ > limits::source_bytes) {
    throw Error("what is needed of {} passes the limit of {} MiB for a source", printable(revision_),
                limits::source_bytes >> 20U);
  }
  const auto batch = blobs.empty() ? "" : output_of(git_command(repository_, {"cat-file", "--batch"}, ids));
  std::vector<std::pair<fs::path, fs::path>> links;
  std::string_view rest = batch;
  for (const auto& blob : blobs) {
    if (!rest.starts_with(fmt::format("{} blob {}\n", blob.id, blob.size))) {
      throw Error("git cannot read {} at {}", printable(blob.path.native()), printable(revision_));
    }
    rest.remove_prefix(rest.find('\n') + 1);
    if (blob.is_link) {
      links.emplace_back(blob.path, rest.substr(0, blob.size));
    } else {
      write_scratch_file(folder_.path() / blob.path, rest.substr(0, blob.size));
    }
    rest.remove_prefix(blob.size + 1);
  }
  for (const auto& [path, target] : links) {
    link(path, target);
  }
}

// A link that leaves the repository is made to lead nowhere, so that reading it fails and ignoring it is harmless.
void Snapshot::link(const fs::path& path, const fs::path& target) {
  const auto resolved = (path.parent_path() / target).lexically_normal();
  const auto source = folder_.path() / path;
  if (const Uninterrupted whole; !fs::is_symlink(source)) {
    fs::create_directories(source.parent_path());
    fs::create_symlink(folder_.path() / (stays_inside(resolved) ? resolved : ".git/outside"), source);
  }
  if (stays_inside(resolved)) {
    fetch(resolved.has_filename() ? resolved : resolved.parent_path());
  }
}

}  // namespace belay::system
