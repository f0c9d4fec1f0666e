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
  const auto repository = FileRef(path).repository();
  if (!repository) {
    throw Error("{}: {} is not in a git repository", printable(name), printable(nearest_folder(path).native()));
  }
  const auto top = repository->at_revision(revision);
  if (!top) {
    throw Error("{}: the repository has no revision {}; a shallow clone must fetch it first", printable(name),
                printable(revision));
  }
  const auto folder = nearest_folder(fs::absolute(path));
  const auto whole = fs::canonical(folder) / tidied(fs::absolute(path)).lexically_relative(folder);
  auto from_here = *top / whole.lexically_relative(fs::canonical(repository->path_));
  const bool may_be_from_top = path.is_relative() && !path.native().starts_with('.');
  return !from_here.exists() && may_be_from_top && (*top / path).exists() ? *top / path : from_here;
}

std::string FileRef::label() const {
  return snapshot_ ? fmt::format("git:{}:{}", snapshot_->revision(), path_.native()) : path_.native();
}

bool FileRef::exists() const {
  std::error_code ignored;
  return fs::exists(snapshot_ ? snapshot_->fetch(path_) : path_, ignored);
}

bool FileRef::is_folder() const {
  if (snapshot_) {
    return ask_git({"cat-file", "-t", snapshot_->commit() + ":" + join_path("", path_.native()).value_or("..")}) ==
               "tree" ||
           (exists() && fs::is_directory(local()));
  }
  std::error_code ignored;
  return fs::is_directory(path_, ignored);
}

SharedTree FileRef::open_tree(bool drops_pins) const {
  if (snapshot_) {
    return open_commit(snapshot_->repository(), snapshot_->commit(), snapshot_->revision(),
                       *join_path("", path_.native()));
  }
  return open_working_tree(path_, drops_pins);
}

fs::path FileRef::local() const {
  if (snapshot_ && !exists()) {
    throw Error("the revision {} has no {}; for a state with no objects, name /dev/null",
                printable(snapshot_->revision()), printable(path_.native()));
  }
  return snapshot_ ? snapshot_->fetch(path_) : path_;
}

std::string FileRef::read() const { return system::read_file(local()); }

FileRef FileRef::operator/(const fs::path& relative) const {
  auto other = *this;
  other.path_ = tidied(path_ / relative);
  return other;
}

std::optional<FileRef> FileRef::repository() const {
  if (snapshot_) {
    auto top = *this;
    top.path_ = ".";
    return top;
  }
  const auto ask = [&](const char* option) { return system::ask_git(nearest_folder(path_), {"rev-parse", option}); };
  auto top = ask("--show-toplevel");
  if (!top && ask("--is-bare-repository") == "true") {
    top = ask("--absolute-git-dir");
  }
  return top ? std::optional(FileRef(path_.is_absolute() ? fs::path(*top) : fs::proximate(*top))) : std::nullopt;
}

std::optional<FileRef> FileRef::at_revision(const std::string& revision) const {
  const auto commit = ask_git({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
  if (!commit) {
    return std::nullopt;
  }
  FileRef top(".");
  top.snapshot_ = std::make_shared<system::Snapshot>(snapshot_ ? snapshot_->repository() : path_, revision, *commit);
  return top;
}

std::optional<std::string> FileRef::ask_git(std::vector<std::string> arguments) const {
  return system::ask_git(snapshot_ ? snapshot_->repository() : path_, std::move(arguments));
}

bool FileRef::is_chart() const {
  const auto& name = path_.native();
  return name.ends_with(".tgz") || name.ends_with(".tar.gz") || (*this / "Chart.yaml").exists();
}

helm::LocalChart FileRef::open_chart(bool offline) const {
  auto chart = helm::LocalChart::open(local(), label(), snapshot_);
  const auto missing = chart.files->missing_dependencies();
  if (!snapshot_ || missing.empty() || !fs::is_directory(chart.path)) {
    return chart;
  }
  // Many repositories leave charts/ out of git, and nobody can run helm in a past revision.
  constexpr std::string_view local_scheme = "file://";
  for (const auto& dependency : chart.files->metadata["dependencies"].items()) {
    if (const auto repository = dependency["repository"].text(); repository.starts_with(local_scheme)) {
      (*this / repository.substr(local_scheme.size())).local();
    } else if (offline && !repository.empty()) {
      throw Error("{} needs the chart {} from a server, and belay is offline", printable(label()),
                  printable(dependency["name"].spelling()));
    }
  }
  helm::build_dependencies(chart.path, label(), offline);
  return helm::LocalChart::open(local(), label(), snapshot_);
}

}  // namespace belay::source
