#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "k8s/object.hpp"
#include "source/render/render_tools.hpp"
#include "source/tree/tree.hpp"

namespace belay::source {

// A git repository that is at hand: `top` is its top folder in `tree`.
struct Checkout {
  SharedTree tree;
  std::string top;
  std::optional<std::string> path;  // of what was wanted; nothing if that leads out of the tree
};

struct WrittenObject {
  std::string path;
  Object object;
};

// The objects of a file; none if it is no manifest. Throws an Error if it is broken.
std::vector<Object> read_manifest(const Tree& tree, const std::string& file);

// The same, but none if it is broken: whatever deploys that file reports it.
std::vector<Object> read_manifest_if_valid(const Tree& tree, const std::string& file);

// The manifests in a folder and below it, apart from hidden files and charts. A folder below it that `is_whole` stands
// in place of its files.
std::vector<std::string> find_manifest_files(const Tree& tree, const std::string& folder,
                                             const std::function<bool(const std::string&)>& is_whole = nullptr);

// One side of a change: a tree, and what deployers ask of it. Safe to use from several threads.
class Repository {
public:
  Repository(SharedTree tree, std::shared_ptr<RenderTools> tools) : tree_(std::move(tree)), tools_(std::move(tools)) {}

  const SharedTree& tree() const { return tree_; }
  RenderTools& tools() const { return *tools_; }

  // The repository at `url` as `revision` has it, which must be this one: belay does not clone. `wanted` is a path
  // that it should hold, by which its top is found where git does not tell. Throws an Error if it is not at hand.
  Checkout checkout(std::string_view url, std::string_view revision, std::string_view wanted) const;

  // The objects of this kind and name as the files have them, whether or not anything deploys them.
  std::vector<WrittenObject> find_written(std::string_view kind, std::string_view name) const;

  // Every manifest file of the repository or, outside git, of the named folder.
  const std::vector<std::string>& all_manifest_files() const;

private:
  bool may_be_clone_of(std::string_view url) const;
  bool is_branch_at_hand(std::string_view revision) const;
  const std::string& ask_git_once(const std::vector<std::string>& arguments) const;

  SharedTree tree_;
  std::shared_ptr<RenderTools> tools_;
  mutable system::Memo<std::string> git_answers_;
  mutable system::Memo<SharedTree> revisions_;
  mutable system::Memo<std::vector<std::string>> files_;
  mutable system::Memo<std::map<std::string, std::vector<WrittenObject>>> written_;
};

// Finds an object that a definition refers to, by kind, namespace and name.
using FindObject =
    std::function<std::optional<Object>(std::string_view kind, std::string_view ns, std::string_view name)>;

}  // namespace belay::source
