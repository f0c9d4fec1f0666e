#include "release/project.hpp"

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "system/process.hpp"

namespace belay::release {

Project::Project(Git git, std::vector<Declaration> declared, std::string main_branch)
    : history_(std::move(git)),
      components_(find_components(history_, std::move(declared))),
      main_branch_(std::move(main_branch)) {
  if (!main_branch_.empty() && !history_.branches().contains(main_branch_)) {
    throw Error("there is no branch {}, which belay.yaml names as the main one; fetch it", main_branch_);
  }
  for (const char* usual : {"main", "master", "trunk"}) {
    if (main_branch_.empty() && history_.branches().contains(usual)) {
      main_branch_ = usual;
    }
  }
}

const Component& Project::component(std::string_view name) const {
  const auto* found = find_by(components_, name, &Component::name);
  if (!found) {
    throw Error("there is no component '{}'; there are: {}", name, join(mapped(components_, &Component::name), ", "));
  }
  return *found;
}

std::vector<const Component*> Project::select(const std::vector<std::string>& names) const {
  const auto named = mapped(names, [&](const std::string& name) { return &component(name); });
  auto selected = mapped(components_, [](const Component& each) { return &each; });
  std::erase_if(selected, [&](const Component* each) { return !named.empty() && !contains(named, each); });
  return selected;
}

Git open_repository() {
  const auto kind = system::run({{"git", "rev-parse", "--is-shallow-repository", "--is-bare-repository"}});
  if (kind.status != 0) {
    throw Error("release works inside a git repository; git says: {}", trim(kind.errors));
  }
  if (kind.output.starts_with("true")) {
    throw Error(
        "this is a shallow clone, which hides tags and commits; run 'git fetch --unshallow --tags' "
        "(with actions/checkout, set fetch-depth: 0)");
  }
  const bool is_bare = kind.output.ends_with("true\n");
  return Git(Git(".").lines({"rev-parse", is_bare ? "--absolute-git-dir" : "--show-toplevel"}).at(0), is_bare);
}

}  // namespace belay::release
