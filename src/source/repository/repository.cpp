#include "source/repository/repository.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "k8s/manifests.hpp"
#include "system/git.hpp"
#include "system/process.hpp"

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

void collect_manifest_files(const Tree& tree, const std::string& folder,
                            const std::function<bool(const std::string&)>& is_whole, Paths& seen,
                            std::vector<std::string>& files) {
  if (!seen.insert(*tree.resolve(folder)).second || tree.is_chart(folder)) {
    return;
  }
  for (auto& path : tree.list(folder)) {
    if (file_name(path).starts_with('.')) {
      continue;
    }
    const bool is_folder = tree.is_folder(path);
    if (is_folder && (!is_whole || !is_whole(path))) {
      collect_manifest_files(tree, path, is_whole, seen, files);
    } else if (is_folder || has_manifest_extension(path)) {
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

std::vector<Object> read_manifest_if_valid(const Tree& tree, const std::string& file) {
  try {
    return read_manifest(tree, file);
  } catch (const Error&) {
    return {};
  }
}

std::vector<std::string> find_manifest_files(const Tree& tree, const std::string& folder,
                                             const std::function<bool(const std::string&)>& is_whole) {
  std::vector<std::string> files;
  if (Paths seen; tree.is_folder(folder)) {
    collect_manifest_files(tree, folder, is_whole, seen, files);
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
  const std::vector<std::string> branches{"", "HEAD", "main", "master", tools_->options().base_branch};
  const std::vector targets{system::environment_variable("GITHUB_BASE_REF"),
                            system::environment_variable("CI_MERGE_REQUEST_TARGET_BRANCH_NAME")};
  return contains(branches, branch) || contains(targets, branch) ||
         branch == ask_git_once({"branch", "--show-current"}) ||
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
    const auto top = top_holding(*tree_, wanted);
    return {tree_, top, join_path(top, wanted)};
  }
  for (const std::string prefix : {"", "origin/"}) {
    const auto name = prefix + std::string(revision);
    const auto& commit = ask_git_once({"rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"});
    if (!commit.empty()) {
      return {revisions_.get(commit, [&] { return open_commit(tree_->repository(), commit, name, ""); }), "",
              join_path("", wanted)};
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
    std::map<std::string, std::vector<WrittenObject>> objects;
    for (const auto& file : all_manifest_files()) {
      for (const auto& object : read_manifest_if_valid(*tree_, file)) {
        objects[fmt::format("{}/{}", object.kind(), object.name())].push_back({file, object});
      }
    }
    return objects;
  });
  const auto found = index.find(fmt::format("{}/{}", kind, name));
  return found == index.end() ? std::vector<WrittenObject>() : found->second;
}

}  // namespace belay::source
