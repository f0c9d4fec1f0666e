#include "source/file_ref.hpp"

#include "base/text.hpp"
#include "k8s/manifests.hpp"
#include "source/render/local_chart.hpp"
#include "system/files.hpp"
#include "system/git.hpp"

namespace belay::source {
namespace {

namespace fs = std::filesystem;

fs::path tidied(const fs::path& path) {
  const auto normal = path.lexically_normal();
  return normal.has_filename() || !normal.has_relative_path() ? normal : normal.parent_path();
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
  // A path in an old revision need not exist today.
  const auto folder = system::nearest_folder(tidied(fs::absolute(path)));
  const auto top = find_repository(folder);
  if (!top) {
    throw Error("{}: {} is not in a git repository", printable(name), printable(folder.native()));
  }
  const auto commit = system::Git(*top).find_commit(revision);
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
  file.tree_ = tree;
  file.revision_ = revision;
  file.commit_ = *commit;
  return file;
}

FileRef FileRef::parent() const {
  auto above = *this;
  above.path_ = tree_ ? path_.parent_path() : tidied(path_ / "..");
  return above;
}

bool FileRef::is_folder() const {
  std::error_code ignored;
  return tree_ ? tree_->is_folder(path_.native()) : fs::is_directory(path_, ignored);
}

bool FileRef::is_chart() const {
  if (path_.native().ends_with(".tgz") || path_.native().ends_with(".tar.gz")) {
    return true;
  }
  const auto metadata = path_ / "Chart.yaml";
  std::error_code ignored;
  return tree_ ? tree_->is_file(metadata.native()) : fs::exists(metadata, ignored);
}

std::string FileRef::read() const { return tree_ ? tree_->read(path_.native()) : system::read_file(path_); }

SharedTree FileRef::open_tree(bool drops_pins) const {
  if (tree_) {
    return open_commit(tree_->repository(), commit_, revision_, path_);
  }
  return open_working_tree(path_, drops_pins);
}

std::vector<Object> FileRef::read_objects() const {
  if (!tree_ && fs::is_fifo(path_)) {
    return read_piped_objects(read(), label(), label());
  }
  return objects_in(read_documents(read(), label()), {.file = label()});
}

helm::LocalChart FileRef::open_chart(const SourceOptions& options) const {
  if (!tree_) {
    return helm::LocalChart::open(path_, label());
  }
  // Many repositories leave charts/ out of git, and nobody can run helm in a past revision.
  RenderTools tools(options);
  const auto built = write_whole_chart(*tree_, path_, tools);
  if (!built.missing.empty()) {
    throw Error("{} lacks a dependency: {}", printable(label()), built.missing.front().reason);
  }
  return built.chart;
}

// A pipe that stays empty has a failed command behind it, and would read as a first install or a clean state.
std::vector<Object> read_piped_objects(std::string_view bytes, std::string_view name, const std::string& label) {
  if (trim(bytes).empty()) {
    throw Error("{} is empty: did the command that feeds it fail? For a state with no objects, name /dev/null", name);
  }
  return objects_in(read_documents(bytes, label), {.file = label});
}

}  // namespace belay::source
