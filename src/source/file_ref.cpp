#include "source/file_ref.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "system/git.hpp"

namespace belay::source {
namespace {

namespace fs = std::filesystem;

fs::path tidied(const fs::path& path) {
  const auto normal = path.lexically_normal();
  return normal.has_filename() || !normal.has_relative_path() ? normal : normal.parent_path();
}

// A path in an old revision need not exist today.
fs::path nearest_folder(const fs::path& path) {
  auto folder = tidied(fs::absolute(path));
  while (!fs::is_directory(folder)) {
    folder = folder.parent_path();
  }
  return folder;
}

std::optional<std::string> find_repository(const fs::path& folder) {
  if (system::Git(folder).answer({"rev-parse", "--is-bare-repository"}) == "true") {
    return system::Git(folder).answer({"rev-parse", "--absolute-git-dir"});
  }
  return system::Git(folder).answer({"rev-parse", "--show-toplevel"});
}

}  // namespace

FileRef FileRef::parse(std::string_view name) {
  if (std::error_code ignored; !name.starts_with("git:") || fs::exists(name, ignored)) {
    return FileRef(name);
  }
  const auto rest = name.substr(std::string_view("git:").size());
  const std::string revision(rest.substr(0, rest.find(':')));
  if (revision.empty() || !rest.contains(':')) {
    throw Error("{} is not of the form git:REV:PATH, as in git:origin/main:deploy", printable(name));
  }
  const fs::path path = rest.size() == revision.size() + 1 ? "." : rest.substr(revision.size() + 1);
  const auto folder = nearest_folder(path);
  const auto top = find_repository(folder);
  if (!top) {
    throw Error("{}: {} is not in a git repository", printable(name), printable(folder.native()));
  }
  const auto commit =
      system::Git(*top).answer({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
  if (!commit) {
    throw Error("{}: the repository has no revision {}; a shallow clone must fetch it first", printable(name),
                printable(revision));
  }
  const auto tree = open_commit(*top, *commit, revision, "");
  const auto whole = fs::canonical(folder) / tidied(fs::absolute(path)).lexically_relative(folder);
  auto inside = join_path("", whole.lexically_relative(fs::canonical(*top)).native());
  if ((!inside || !tree->exists(*inside)) && path.is_relative() && !path.native().starts_with('.')) {
    inside = join_path("", path.native());
  }
  if (!inside || !tree->exists(*inside)) {
    const auto message = fmt::format("the revision {} has no {}; for a state with no objects, name /dev/null",
                                     printable(revision), printable(path.native()));
    if (std::error_code ignored; fs::exists(path, ignored)) {
      throw NotYetCreated("{}", message);
    }
    throw Error("{}", message);
  }
  FileRef file(*inside);
  file.revision_ = std::make_shared<const Revision>(revision, *commit, tree);
  return file;
}

FileRef FileRef::parent() const {
  auto above = *this;
  above.path_ = revision_ ? path_.parent_path() : tidied(path_ / "..");
  return above;
}

bool FileRef::is_folder() const {
  std::error_code ignored;
  return revision_ ? revision_->tree->is_folder(path_.native()) : fs::is_directory(path_, ignored);
}

bool FileRef::is_chart() const {
  if (path_.native().ends_with(".tgz") || path_.native().ends_with(".tar.gz")) {
    return true;
  }
  const auto metadata = path_ / "Chart.yaml";
  std::error_code ignored;
  return revision_ ? revision_->tree->is_file(metadata.native()) : fs::exists(metadata, ignored);
}

void FileRef::copy_from_revision(const std::string& path) const {
  const auto files = revision_->tree->files_under(path, true);
  revision_->tree->copy(files.empty() ? Paths{path} : Paths(files.begin(), files.end()), revision_->copies.path());
}

fs::path FileRef::write_local_copy() const {
  if (!revision_) {
    return path_;
  }
  copy_from_revision(path_);
  return revision_->copies.path() / path_;
}

std::string FileRef::read() const {
  return revision_ ? revision_->tree->read(path_.native()) : system::read_file(path_);
}

SharedTree FileRef::open_tree(bool drops_pins) const {
  if (revision_) {
    return open_commit(revision_->tree->repository(), revision_->commit, revision_->name, path_);
  }
  return open_working_tree(path_, drops_pins);
}

helm::LocalChart FileRef::open_chart(bool offline) const {
  auto chart = helm::LocalChart::open(write_local_copy(), label(), revision_);
  if (!revision_ || chart.files->missing_dependencies().empty() || !fs::is_directory(chart.path)) {
    return chart;
  }
  // Many repositories leave charts/ out of git, and nobody can run helm in a past revision.
  constexpr std::string_view local_scheme = "file://";
  for (const auto& dependency : chart.files->metadata["dependencies"].items()) {
    const auto repository = dependency["repository"].text();
    if (!repository.starts_with(local_scheme)) {
      if (offline && !repository.empty()) {
        throw Error("{} needs the chart {} from a server, and belay is offline", printable(label()),
                    printable(dependency["name"].spelling()));
      }
    } else if (const auto folder = join_path(path_.native(), repository.substr(local_scheme.size()))) {
      copy_from_revision(*folder);
    }
  }
  helm::build_dependencies(chart.path, label(), offline);
  return helm::LocalChart::open(chart.path, label(), revision_);
}

}  // namespace belay::source
