#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "release/commit_message.hpp"
#include "system/git.hpp"

namespace belay::release {

using system::Git;

struct Commit {
  std::size_t index = 0;  // in History::commits
  std::string id;
  std::string tree;
  std::vector<std::size_t> parents;
  std::int64_t authored = 0;  // in seconds since 1970
  std::int64_t committed = 0;
  std::string date;  // of the commit, as YYYY-MM-DD
  Message message;

  // `1a2b3c4 "SUBJECT"`, for messages.
  std::string mention() const;
};

// A yes or no for each commit, by its index.
using CommitSet = std::vector<bool>;

// A repository's commits, tags and branches, read with two runs of git.
class History {
public:
  explicit History(Git git);

  const Git& git() const { return git_; }
  // Oldest first, and no commit before its parents.
  const std::vector<Commit>& commits() const { return commits_; }
  // Throws an Error unless the revision is a commit of some branch or tag, or of HEAD.
  const Commit& resolve(std::string_view revision) const;

  // By name. The commit is null for a tag of something else.
  const std::map<std::string, const Commit*, std::less<>>& tags() const { return tags_; }
  // By name, without the remote's: the local tip first, then the remote ones.
  const std::map<std::string, std::vector<const Commit*>, std::less<>>& branches() const { return branches_; }
  // Empty if HEAD is detached.
  const std::string& current_branch() const { return current_branch_; }

  // The tips and all their ancestors.
  CommitSet reachable_from(const std::vector<const Commit*>& tips) const;
  // Those that change a file that the pathspecs name.
  CommitSet touching(const std::vector<std::string>& pathspecs) const;
  // `from..to` without merges, oldest first. With no `from`, all of `to`'s history.
  std::vector<const Commit*> range(const Commit* from, const Commit& to) const;
  // The same without the commits that were cherry-picked from one side to the other.
  std::vector<const Commit*> range_without_picks(const Commit& from, const Commit& to) const;

private:
  void read_commits();
  void read_references();
  const Commit* find(const std::string& id) const;

  Git git_;
  std::vector<Commit> commits_;
  std::unordered_map<std::string, std::size_t> by_id_;
  std::map<std::string, const Commit*, std::less<>> tags_;
  std::map<std::string, std::vector<const Commit*>, std::less<>> branches_;
  std::string current_branch_;
};

}  // namespace belay::release
