#include "base/error.hpp"
#include "base/text.hpp"
#include "plan/pinned_file.hpp"
#include "source/tree/tree.hpp"
#include "system/files.hpp"
#include "system/git.hpp"
#include "system/process.hpp"

namespace belay::source {
namespace {

namespace fs = std::filesystem;

class WorkingTree : public Tree {
public:
  WorkingTree(const fs::path& named, const fs::path& top, bool is_repository, bool drops_pins)
      : Tree(is_repository ? top : fs::path(), *join_path("", fs::canonical(named).lexically_relative(top).native())),
        named_(named),
        top_(top),
        drops_pins_(drops_pins) {
    if (is_repository) {
      find_ignored();
    }
  }

  std::string label(std::string_view path) const override {
    const auto inside = relative_path(path, folder());
    auto label = (named_ / inside).lexically_normal();
    if (inside.starts_with("..") && named_.is_relative()) {
      label = (top_ / path).lexically_relative(fs::current_path());
    }
    return label.has_filename() ? label : label.parent_path();
  }

private:
  void find_ignored() {
    for (const auto& path : system::Git(top_).lines(
             {"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"}, '\0')) {
      ignored_.insert(*join_path("", path));
    }
    std::erase_if(ignored_, [&](const std::string& path) { return is_inside(folder(), path); });
  }

  Listing read_listing(const std::string& path) const override {
    Listing items;
    std::error_code failure;
    for (const auto& entry : fs::directory_iterator(top_ / path, failure)) {
      const auto name = entry.path().filename().native();
      if (name == ".git" || ignored_.contains(*join_path(path, name))) {
        continue;
      }
      if (entry.is_symlink()) {
        items[name] = {Item::Type::link, link_target(entry.path())};
      } else if (entry.is_directory()) {
        items[name] = {Item::Type::folder};
      } else if (entry.is_regular_file()) {
        items[name] = {Item::Type::file};
      }
    }
    // A folder on the way to the named one may be one that can be entered but not listed.
    if (failure && path != folder() && is_inside(folder(), path)) {
      items[std::string(split(relative_path(folder(), path), '/').front())] = {Item::Type::folder};
    } else if (failure) {
      throw Error("cannot read {}: {}", printable(label(path)), failure.message());
    }
    return items;
  }

  static std::string link_target(const fs::path& link) {
    const auto target = fs::read_symlink(link);
    return target.is_absolute() ? target.lexically_relative(link.parent_path()) : target;
  }

  std::string read_content(const std::string& file) const override {
    const auto bytes = system::read_file(top_ / file);
    return drops_pins_ && has_manifest_extension(file) ? plan::without_pins(bytes, label(file)) : bytes;
  }

  fs::path named_;
  fs::path top_;
  bool drops_pins_;
  Paths ignored_;
};

}  // namespace

SharedTree open_working_tree(const fs::path& folder, bool drops_pins) {
  const auto top =
      system::find_program("git") ? system::Git(folder).answer({"rev-parse", "--show-toplevel"}) : std::nullopt;
  return std::make_shared<WorkingTree>(folder, top ? fs::canonical(*top) : fs::path("/"), top.has_value(), drops_pins);
}

}  // namespace belay::source
