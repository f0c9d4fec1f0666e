#include "release/history.hpp"

#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::release {
namespace {

std::vector<std::string> list_every_commit(const std::vector<std::string>& options) {
  std::vector<std::string> arguments{"rev-list", "--branches", "--remotes", "--tags", "HEAD"};
  append(arguments, options);
  return arguments;
}

}  // namespace

std::string Commit::mention() const { return fmt::format("{} \"{}\"", id.substr(0, 7), message.subject); }

History::History(Git git) : git_(std::move(git)) {
  if (!git_.answer({"rev-parse", "--verify", "HEAD^{commit}"})) {
    throw Error("HEAD has no commit yet, so there is nothing to release");
  }
  read_commits();
  read_references();
}

void History::read_commits() {
  const auto log = git_.output(list_every_commit({"--date-order", "--reverse", "--encoding=UTF-8",
                                                  "--format=%x00%H%x00%T%x00%P%x00%at%x00%ct%x00%cs%x00%B%x00", "--"}));
  const auto fields = split(log, '\0');
  for (std::size_t at = 1; at + 7 < fields.size(); at += 8) {
    Commit commit{commits_.size(),
                  std::string(fields[at]),
                  std::string(fields[at + 1]),
                  {},
                  parse_integer(fields[at + 3]).value_or(0),
                  parse_integer(fields[at + 4]).value_or(0),
                  std::string(fields[at + 5]),
                  Message::parse(fields[at + 6])};
    for (const auto id : split(fields[at + 2], ' ')) {
      if (const auto* parent = find(std::string(id))) {
        commit.parents.push_back(parent->index);
      }
    }
    by_id_.emplace(commit.id, commit.index);
    commits_.push_back(std::move(commit));
  }
}

void History::read_references() {
  for (const auto& line : git_.lines({"for-each-ref", "--format=%(refname) %(objectname) %(*objectname) %(HEAD)",
                                      "refs/heads", "refs/remotes", "refs/tags"})) {
    const auto fields = split(line, ' ');
    const auto below = [](std::string_view name) { return name.substr(name.find('/') + 1); };
    const auto name = below(below(fields.at(0)));
    const auto* commit = find(std::string(fields.at(2).empty() ? fields.at(1) : fields.at(2)));
    if (line.starts_with("refs/tags/")) {
      // Some releases of git peel only one layer of a tag of a tag.
      tags_.emplace(name,
                    commit ? commit : find(git_.answer({"rev-parse", fmt::format("{}^{{}}", fields[1])}).value_or("")));
    } else if (commit && !name.ends_with("/HEAD")) {
      branches_[std::string(line.starts_with("refs/heads/") ? name : below(name))].push_back(commit);
      if (line.ends_with('*')) {
        current_branch_ = name;
      }
    }
  }
}

const Commit* History::find(const std::string& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &commits_[found->second];
}

const Commit& History::resolve(std::string_view revision) const {
  const auto id = git_.answer({"rev-parse", "--verify", "--end-of-options", fmt::format("{}^{{commit}}", revision)});
  const auto* commit = id ? find(*id) : nullptr;
  if (!commit) {
    throw Error("'{}' is no tag, branch or commit of this repository", revision);
  }
  return *commit;
}

CommitSet History::reachable_from(const std::vector<const Commit*>& tips) const {
  CommitSet reached(commits_.size());
  for (const auto* tip : tips) {
    reached[tip->index] = true;
  }
  for (auto index = commits_.size(); index-- > 0;) {
    for (const auto parent : commits_[index].parents) {
      reached[parent] = reached[parent] || reached[index];
    }
  }
  return reached;
}

CommitSet History::touching(const std::vector<std::string>& pathspecs) const {
  auto arguments = list_every_commit({"--full-history", "--no-merges", "--"});
  append(arguments, pathspecs);
  CommitSet touched(commits_.size());
  for (const auto& id : git_.lines(arguments)) {
    if (const auto* commit = find(id)) {
      touched[commit->index] = true;
    }
  }
  return touched;
}

std::vector<const Commit*> History::range(const Commit* from, const Commit& to) const {
  const auto wanted = reachable_from({&to});
  const auto had = from ? reachable_from({from}) : CommitSet(commits_.size());
  std::vector<const Commit*> found;
  for (const auto& commit : commits_) {
    if (wanted[commit.index] && !had[commit.index] && commit.parents.size() < 2) {
      found.push_back(&commit);
    }
  }
  return found;
}

std::vector<const Commit*> History::range_without_picks(const Commit& from, const Commit& to) const {
  auto ours = range(&from, to);
  const auto theirs = range(&to, from);
  if (ours.empty() || theirs.empty()) {
    return ours;
  }
  // A pick whose conflicts were resolved is another patch, but it keeps its subject and author's date.
  const auto signature = [](const Commit* commit) {
    return fmt::format("{} {}", commit->authored, commit->message.subject);
  };
  std::set<std::string> matched;
  for (const auto* commit : theirs) {
    matched.insert({commit->id, commit->message.picked_from, signature(commit)});
  }
  matched.erase("");
  for (const auto& line :
       git_.lines({"rev-list", "--cherry-mark", "--right-only", "--no-merges", from.id + "..." + to.id, "--"})) {
    if (line.starts_with('=')) {
      matched.insert(line.substr(1));
    }
  }
  std::erase_if(ours, [&](const Commit* commit) {
    return matched.contains(commit->id) || matched.contains(commit->message.picked_from) ||
           matched.contains(signature(commit));
  });
  return ours;
}

}  // namespace belay::release
