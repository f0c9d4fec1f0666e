#include <algorithm>
#include <mutex>

#include "base/error.hpp"
#include "base/text.hpp"
#include "source/tree/tree.hpp"
#include "system/files.hpp"
#include "system/git.hpp"

namespace belay::source {
namespace {

class CommitTree : public Tree {
public:
  CommitTree(const std::filesystem::path& repository, const std::string& commit, std::string name,
             const std::string& folder)
      : Tree(repository, folder), name_(std::move(name)) {
    std::vector<std::string> links;
    for (auto& blob : system::Git(repository).list_blobs(commit)) {
      add_file(blob.path);
      if (blob.is_link) {
        links.push_back(blob.path);
      }
      blobs_[blob.path] = blob;
    }
    fetch(links);
    for (const auto& link : links) {
      listings_[parent_path(link)][std::string(file_name(link))] = {Item::Type::link, fetched_[link]};
    }
  }

  void share_unchanged(SharedTree working, Paths changed) {
    working_ = std::move(working);
    changed_ = std::move(changed);
    if (!working_->is_file(".gitmodules")) {
      return;
    }
    // A commit does not hold the files of a submodule, but one that did not move is as it is checked out.
    const auto listed =
        system::Git(repository()).answer({"config", "--file", ".gitmodules", "--get-regexp", "path$"}).value_or("");
    for (const auto line : split(listed, '\n')) {
      const std::string submodule(line.substr(line.find(' ') + 1));
      if (!submodule.empty() && !changed_.contains(submodule)) {
        std::ranges::for_each(working_->files_under(submodule, true), [&](const auto& file) { add_file(file); });
      }
    }
  }

  std::string label(std::string_view path) const override {
    return working_ ? working_->label(path) : fmt::format("git:{}:{}", name_, path.empty() ? "." : path);
  }

  void prefetch(const Paths& files) const override {
    std::vector<std::string> own;
    for (const auto& file : files) {
      if (blobs_.contains(file) && !is_shared(file)) {
        own.push_back(file);
      }
    }
    fetch(own);
  }

private:
  void add_file(const std::string& path) {
    listings_[parent_path(path)][std::string(file_name(path))] = {Item::Type::file};
    for (auto above = parent_path(path); !above.empty(); above = parent_path(above)) {
      listings_[parent_path(above)][std::string(file_name(above))] = {Item::Type::folder};
    }
  }

  bool is_shared(const std::string& file) const {
    return working_ && !changed_.contains(file) && working_->is_file(file);
  }

  void fetch(std::vector<std::string> files) const {
    const std::scoped_lock lock(mutex_);
    std::erase_if(files, [&](const std::string& file) { return fetched_.contains(file); });
    std::vector<std::string> ids;
    for (const auto& file : files) {
      ids.push_back(blobs_.at(file).id);
      size_ += blobs_.at(file).size;
    }
    system::require_within_limit(size_, "what is needed of " + name_);
    auto contents = system::Git(repository()).files(ids);
    for (std::size_t i = 0; i < files.size(); ++i) {
      auto& content = contents.at(i);
      if (!content) {
        throw Error("git cannot read the object {}", ids[i]);
      }
      fetched_[files[i]] = std::move(*content);
    }
  }

  Listing read_listing(const std::string& folder) const override {
    const auto found = listings_.find(folder);
    return found == listings_.end() ? Listing() : found->second;
  }

  std::string read_content(const std::string& file) const override {
    if (is_shared(file)) {
      return working_->read(file);
    }
    fetch({file});
    const std::scoped_lock lock(mutex_);
    return std::move(fetched_[file]);
  }

  std::string name_;
  std::map<std::string, Listing> listings_;
  std::map<std::string, system::Blob> blobs_;
  SharedTree working_;
  Paths changed_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::string> fetched_;
  mutable std::size_t size_ = 0;
};

}  // namespace

SharedTree open_commit(const std::filesystem::path& repository, const std::string& commit, const std::string& name,
                       const std::string& folder) {
  return std::make_shared<CommitTree>(repository, commit, name, folder);
}

SharedTree open_base_commit(const SharedTree& working, const std::string& commit, Paths changed) {
  auto tree = std::make_shared<CommitTree>(working->repository(), commit, commit, working->folder());
  tree->share_unchanged(working, std::move(changed));
  return tree;
}

}  // namespace belay::source
