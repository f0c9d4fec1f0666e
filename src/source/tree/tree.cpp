#include "source/tree/tree.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "system/digest.hpp"
#include "system/files.hpp"

namespace belay::source {

std::string child_path(std::string_view folder, std::string_view name) {
  return folder.empty() ? std::string(name) : fmt::format("{}/{}", folder, name);
}

std::optional<std::string> join_path(std::string_view folder, std::string_view relative) {
  if (relative.starts_with('/')) {
    return std::nullopt;
  }
  std::string path(folder);
  for (const auto name : split(relative, '/')) {
    if (name == "..") {
      if (path.empty()) {
        return std::nullopt;
      }
      path = parent_path(path);
    } else if (!name.empty() && name != ".") {
      path = child_path(path, name);
    }
  }
  return path;
}

std::string parent_path(std::string_view path) {
  const auto slash = path.rfind('/');
  return std::string(path.substr(0, slash == std::string_view::npos ? 0 : slash));
}

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

bool is_inside(std::string_view path, std::string_view folder) {
  return folder.empty() || path == folder || (path.starts_with(folder) && path[folder.size()] == '/');
}

std::string relative_path(std::string_view path, std::string_view folder) {
  const std::filesystem::path root = "/";
  return (root / path).lexically_relative(root / folder);
}

bool has_manifest_extension(const std::filesystem::path& file) {
  const auto extension = lower_case(file.extension().native());
  return extension == ".yaml" || extension == ".yml" || extension == ".json";
}

Paths whole_tree(const Tree& tree) { return tree.file_set(tree.repository().empty() ? tree.folder() : "", true); }

std::string whole_tree_digest(const Tree& tree) { return tree.digest(whole_tree(tree), tree.folder()); }

const Tree::Listing& Tree::listing(const std::string& folder) const {
  return listings_.get(folder, [&] { return read_listing(folder); });
}

const Tree::Item* Tree::item(const std::string& path) const {
  static const Item top{Item::Type::folder};
  if (path.empty()) {
    return &top;
  }
  const auto& items = listing(parent_path(path));
  const auto found = items.find(file_name(path));
  return found == items.end() ? nullptr : &found->second;
}

std::optional<std::string> Tree::resolve(std::string_view path) const {
  constexpr int most_links = 40;
  int links = 0;
  std::string resolved;
  std::string rest(path);
  while (!rest.empty()) {
    const auto slash = std::min(rest.find('/'), rest.size());
    const auto next = join_path(resolved, rest.substr(0, slash));
    rest.erase(0, slash + 1);
    const auto* found = next ? item(*next) : nullptr;
    if (!found || (found->type == Item::Type::file && !rest.empty())) {
      return std::nullopt;
    }
    if (found->type != Item::Type::link) {
      resolved = *next;
      continue;
    }
    if (++links > most_links || found->target.starts_with('/')) {
      return std::nullopt;
    }
    rest = rest.empty() ? found->target : fmt::format("{}/{}", found->target, rest);
  }
  return resolved;
}

bool Tree::is_file(std::string_view path) const {
  const auto resolved = resolve(path);
  return resolved && item(*resolved)->type == Item::Type::file;
}

bool Tree::is_folder(std::string_view path) const {
  const auto resolved = resolve(path);
  return resolved && item(*resolved)->type == Item::Type::folder;
}

std::vector<std::string> Tree::list(std::string_view folder) const {
  std::vector<std::string> paths;
  if (is_folder(folder)) {
    for (const auto& [name, entry] : listing(*resolve(folder))) {
      paths.push_back(child_path(folder, name));
    }
  }
  return paths;
}

// `above` holds the folders on the way here, so that a link to one of them is not followed in a circle.
void Tree::collect_files(const std::string& folder, bool hidden_too, Paths& above,
                         std::vector<std::string>& files) const {
  const auto resolved = *resolve(folder);
  if (!above.insert(resolved).second) {
    return;
  }
  for (const auto& [name, entry] : listing(resolved)) {
    auto path = child_path(folder, name);
    if (entry.type == Item::Type::file || (entry.type == Item::Type::link && !is_folder(path))) {
      files.push_back(std::move(path));
    } else if (hidden_too || !name.starts_with('.')) {
      collect_files(path, hidden_too, above, files);
    }
  }
  above.erase(resolved);
}

std::vector<std::string> Tree::files_under(std::string_view folder, bool hidden_too) const {
  std::vector<std::string> files;
  if (is_folder(folder)) {
    Paths above;
    collect_files(std::string(folder), hidden_too, above, files);
  }
  return files;
}

Paths Tree::file_set(std::string_view folder, bool hidden_too) const {
  const auto files = files_under(folder, hidden_too);
  return {files.begin(), files.end()};
}

std::vector<std::string> Tree::find_matching(const std::string& folder, std::string_view pattern) const {
  std::vector<std::string> found{folder};
  for (const auto name : split(pattern, '/')) {
    for (const auto& above : std::exchange(found, {})) {
      std::ranges::copy_if(list(above), std::back_inserter(found),
                           [&](const std::string& path) { return matches_path_glob(file_name(path), name); });
    }
  }
  return found;
}

const std::string& Tree::read(std::string_view path) const {
  if (!is_file(path)) {
    throw Error("cannot read {}: there is no such file, or it is a link that leads out of the repository",
                printable(label(path)));
  }
  const auto file = *resolve(path);
  return contents_.get(file, [&] {
    auto content = read_content(file);
    bytes_read_ += content.size();
    if (bytes_read_ > limits::source_bytes) {
      throw Error("with {} the directory passes the limit of {} MiB for a source", printable(label(path)),
                  limits::source_bytes >> 20U);
    }
    return content;
  });
}

const std::vector<Document>& Tree::documents(std::string_view path) const {
  return documents_.get(std::string(path), [&] { return read_documents(read(path), label(path)); });
}

Node Tree::first_document(std::string_view path) const {
  return is_file(path) && !documents(path).empty() ? documents(path).front().root : Node();
}

std::string Tree::digest(const Paths& files, std::string_view folder) const {
  prefetch(files);
  std::string all;
  for (const auto& file : files) {
    all += relative_path(file, folder) + '\0';
    all += digests_.get(file, [&] { return is_file(file) ? system::sha256(read(file)) : "missing"; });
  }
  return system::sha256(all);
}

void Tree::copy(const Paths& files, const std::filesystem::path& destination) const {
  prefetch(files);
  for (const auto& file : files) {
    if (is_file(file)) {
      system::write_scratch_file(destination / file, read(file));
      if (read(file).starts_with("#!")) {
        std::filesystem::permissions(destination / file, std::filesystem::perms::owner_all);
      }
    }
  }
}

Paths compare_folders(const Tree& from, const Tree& to) {
  Paths inside;
  for (const auto* tree : {&from, &to}) {
    const auto files = tree->file_set(tree->folder());
    tree->prefetch(files);
    for (const auto& file : files) {
      inside.insert(relative_path(file, tree->folder()));
    }
  }
  Paths changed;
  for (const auto& name : inside) {
    const auto before = *join_path(from.folder(), name);
    const auto after = *join_path(to.folder(), name);
    if (from.is_file(before) != to.is_file(after) || (to.is_file(after) && from.read(before) != to.read(after))) {
      changed.insert(after);
    }
  }
  return changed;
}

}  // namespace belay::source
