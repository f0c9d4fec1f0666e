#include "source/repository/repository.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/files.hpp"
#include "system/git.hpp"

namespace belay::source {
namespace {

// The last part of a URL, which forks and mirrors keep.
std::string repository_name(std::string_view url) {
  url = url.substr(0, url.find_last_not_of('/') + 1);
  url.remove_suffix(url.ends_with(".git") ? 4 : 0);
  return lower_case(url.substr(url.find_last_of("/:") + 1));
}

std::string top_holding(const Tree& tree, std::string_view wanted) {
  const auto holds_it = [&](const std::string& folder) {
    const auto path = join_path(folder, wanted);
    return path && tree.exists(*path);
  };
  const bool is_in_git = !tree.repository().empty();
  if (is_in_git && holds_it("")) {
    return "";
  }
  for (auto folder = tree.folder(); !folder.empty(); folder = parent_path(folder)) {
    if (holds_it(folder)) {
      return folder;
    }
  }
  return is_in_git ? "" : tree.folder();
}

void collect_manifest_files(const Tree& tree, const std::string& folder, Paths& seen, std::vector<std::string>& files) {
  if (!seen.insert(*tree.resolve(folder)).second || tree.is_file(*join_path(folder, "Chart.yaml"))) {
    return;
  }
  for (auto& path : tree.list(folder)) {
    if (file_name(path).starts_with('.')) {
      continue;
    }
    if (tree.is_folder(path)) {
      collect_manifest_files(tree, path, seen, files);
    } else if (has_manifest_extension(path)) {
      files.push_back(std::move(path));
    }
  }
}

}  // namespace

std::vector<Object> read_manifest(const Tree& tree, const std::string& file) {
  const auto& documents = tree.documents(file);
  if (std::ranges::all_of(documents, is_no_manifest)) {
    return {};
  }
  return objects_in(documents, {.file = tree.label(file)});
}

std::vector<std::string> find_manifest_files(const Tree& tree, const std::string& folder) {
  std::vector<std::string> files;
  if (Paths seen; tree.is_folder(folder)) {
    collect_manifest_files(tree, folder, seen, files);
  }
  tree.prefetch({files.begin(), files.end()});
  return files;
}

const std::string& Repository::ask_git_once(const std::vector<std::string>& arguments) const {
  return git_answers_.get(join(arguments, " "), [&]() -> std::string {
    return tree_->repository().empty() ? "" : system::Git(tree_->repository()).answer(arguments).value_or("");
  });
}

// A repository with no remote is taken at its word.
bool Repository::may_be_clone_of(std::string_view url) const {
  const auto& remotes = ask_git_once({"config", "--get-regexp", R"(^remote\..*\.url$)"});
  return url.empty() || remotes.empty() || std::ranges::any_of(split(remotes, '\n'), [&](std::string_view remote) {
           return repository_name(remote.substr(remote.find(' ') + 1)) == repository_name(url);
         });
}

// Whether the files at hand are what that branch has, or will have once they are merged.
bool Repository::is_branch_at_hand(std::string_view revision) const {
  const auto branch = replace_all(revision, "refs/heads/", "");
  std::vector<std::string> branches{"", "HEAD", "main", "master", tools_->options().base_branch};
  for (const auto* variable : {"GITHUB_BASE_REF", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME"}) {
    const char* target = std::getenv(variable);
    branches.emplace_back(target ? target : "");
  }
  return contains(branches, branch) || branch == ask_git_once({"branch", "--show-current"}) ||
         "origin/" + branch == ask_git_once({"symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"});
}

Checkout Repository::checkout(std::string_view url, std::string_view revision, std::string_view wanted) const {
  if (!may_be_clone_of(url)) {
    throw Error("it reads the repository {}, and belay does not clone; check that out and name its files",
                printable(repository_name(url)));
  }
  while (wanted.starts_with('/')) {
    wanted.remove_prefix(1);
  }
  if (is_branch_at_hand(revision)) {
    return {tree_, top_holding(*tree_, wanted)};
  }
  for (const std::string prefix : {"", "origin/"}) {
    const auto name = prefix + std::string(revision);
    const auto& commit = ask_git_once({"rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"});
    if (!commit.empty()) {
      return {revisions_.get(commit, [&] { return open_commit(tree_->repository(), commit, name, ""); }), ""};
    }
  }
  throw Error("it reads the revision {}, which is not in this clone; fetch it first", printable(revision));
}

const std::vector<std::string>& Repository::all_manifest_files() const {
  return files_.get("",
                    [&] { return find_manifest_files(*tree_, tree_->repository().empty() ? tree_->folder() : ""); });
}

std::vector<WrittenObject> Repository::find_written(std::string_view kind, std::string_view name) const {
  const auto& index = written_.get("", [&] {
    std::multimap<std::string, WrittenObject> objects;
    for (const auto& file : all_manifest_files()) {
      try {
        for (const auto& object : read_manifest(*tree_, file)) {
          objects.emplace(fmt::format("{}/{}", object.kind(), object.name()), WrittenObject{file, object});
        }
      } catch (const Error&) {
        continue;  // whatever deploys that file reports it
      }
    }
    return objects;
  });
  std::vector<WrittenObject> found;
  for (auto [at, end] = index.equal_range(fmt::format("{}/{}", kind, name)); at != end; ++at) {
    found.push_back(at->second);
  }
  return found;
}

std::vector<std::string> Repository::files_mentioning(std::string_view word) const {
  return files_.get(fmt::format("word {}", word), [&] {
    auto files = all_manifest_files();
    std::erase_if(files,
                  [&](const std::string& file) { return !tree_->is_file(file) || !tree_->read(file).contains(word); });
    return files;
  });
}

}  // namespace belay::source
