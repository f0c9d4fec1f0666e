#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/lists.hpp"
#include "release/check/check.hpp"

// The rules on where tags and fixes lie.
namespace belay::release {
namespace {

const Commit* twin_among(const History& history, const CommitSet& branch, const Commit& commit) {
  const auto twin = std::ranges::find_if(
      history.commits(), [&](const Commit& other) { return branch[other.index] && other.tree == commit.tree; });
  return twin == history.commits().end() ? nullptr : &*twin;
}

void check_own_branch(const History& history, const std::string& branch, const TaggedRelease& release,
                      Findings& findings) {
  const auto tips = history.branches().find(branch);
  if (tips == history.branches().end()) {
    findings.push_back(
        tag_finding("tag-off-branch", release.tag,
                    fmt::format("{} has no release branch {}, so no patch can be cut for it", release.tag, branch),
                    "Fetch the branch, or start it at the last tag of its series."));
    return;
  }
  const auto on_branch = history.reachable_from(tips->second);
  if (!on_branch[release.commit->index]) {
    const auto* twin = twin_among(history, on_branch, *release.commit);
    findings.push_back(
        tag_finding("tag-off-branch", release.tag,
                    fmt::format("{} is not on {}, {}", release.tag, branch,
                                twin ? fmt::format("though {} there has the same files", twin->id.substr(0, 7))
                                     : "so the next patch may lack what it shipped"),
                    "Merge the tag into its release branch."));
    findings.back().severity = twin ? Severity::advice : Severity::blocked;
  }
}

bool reads_as_fix(const Message& message) {
  static const RE2 plain_words(R"((?i)^(hot)?fix(es|ed)?\s)");
  return message.kind == Message::Kind::fix || RE2::PartialMatch(message.subject, plain_words);
}

// Versions may be bumped on the branch alone, whatever such a commit calls itself.
bool only_bumps_versions(const Git& git, const Commit& commit) {
  static const RE2 harmless(R"((?i)[+-]\s*([\w-]*(version|tag|digest)\s*:.*|#.*)?|(\+\+\+|---) .*|[^+-].*)");
  return std::ranges::all_of(
      git.lines({"diff-tree", "-p", "-U0", "--root", commit.id, "--", ":(exclude)*CHANGELOG.md",
                 ":(exclude)*RELEASE_NOTES.md"}),
      [](const std::string& line) { return RE2::FullMatch(line, harmless) && !line.starts_with("Binary"); });
}

// The commits of a release branch that no tip of the main one has, in any form.
std::vector<const Commit*> missing_from_main(const History& history, const std::vector<const Commit*>& mains,
                                             const Commit& tip) {
  auto missing = history.range(mains.front(), tip);
  for (const auto* main : mains) {
    const auto lacked = history.range_without_picks(*main, tip);
    std::erase_if(missing, [&](const Commit* commit) { return !contains(lacked, commit); });
  }
  return missing;
}

}  // namespace

void check_reach(const Project& project, const Component& component, const std::vector<TaggedRelease>& releases,
                 Findings& findings) {
  const auto& history = project.history();
  std::vector<const Commit*> tips;
  for (const auto& [name, commits] : history.branches()) {
    append(tips, commits);
  }
  const auto on_some_branch = history.reachable_from(tips);
  for (const auto& release : releases) {
    if (!on_some_branch[release.commit->index]) {
      findings.push_back(
          tag_finding("tag-unreachable", release.tag,
                      fmt::format("{} tags {}, which is on no branch", release.tag, release.commit->mention()),
                      "Merge the tag into the branch that it was meant for."));
    }
    if (!component.branch_pattern.empty()) {
      check_own_branch(history, component.branch_for(release.number), release, findings);
    }
  }
}

void check_branch_fixes(const Project& project, const std::vector<const Component*>& components, const Scope& scope,
                        Findings& findings) {
  const auto& history = project.history();
  const bool is_whole = components.size() == project.components().size();
  CommitSet seen(history.commits().size());
  for (const auto& branch : history.branches()) {
    const auto& name = branch.first;
    if (std::ranges::none_of(components,
                             [&](const Component* component) { return component->series_of(name).has_value(); })) {
      continue;
    }
    if (project.main_branch().empty()) {
      findings.push_back({.rule = "check-skipped",
                          .message = "Fixes on release branches were not compared: there is no branch main",
                          .fix = "Fetch it, or name yours as release.main in belay.yaml."});
      return;
    }
    for (const auto* tip : branch.second) {
      for (const auto* commit : missing_from_main(history, history.branches().at(project.main_branch()), *tip)) {
        const bool is_theirs = is_whole || std::ranges::any_of(components, [&](const Component* component) {
                                 return component->touched[commit->index];
                               });
        if (!seen[commit->index] && is_theirs && reads_as_fix(commit->message) && scope.includes(*commit) &&
            !only_bumps_versions(project.git(), *commit)) {
          findings.push_back({.rule = "fix-not-on-main",
                              .kind = "Commit",
                              .object = commit->id.substr(0, 12),
                              .message = fmt::format("{} is on {} but not on {}, so the next minor loses it",
                                                     commit->mention(), name, project.main_branch()),
                              .fix = fmt::format("Cherry-pick it to {}.", project.main_branch())});
        }
        seen[commit->index] = true;
      }
    }
  }
}

}  // namespace belay::release
