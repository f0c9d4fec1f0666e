#pragma once

#include <map>
#include <string>
#include <vector>

#include "release/breaking.hpp"
#include "release/changelog.hpp"
#include "release/project.hpp"
#include "rules/finding.hpp"

// The rules of docs/releases.md. An error is a blocked finding, and a warning is advice.
namespace belay::release {

// Which tags are checked: published ones cannot be changed.
class Scope {
public:
  // Each starting tag is the first that is checked of its component. A component that has none starts at the commit of
  // the first one. With no starting tags, everything is checked.
  Scope(const Project& project, const std::vector<std::string>& starting_tags);

  bool includes(const Component& component, const TaggedRelease& release) const;
  bool includes(const Commit& commit) const;

private:
  std::map<const Component*, const TaggedRelease*> starts_;
  const Commit* first_ = nullptr;
  CommitSet before_first_;
};

Report check_releases(const Project& project, const std::vector<const Component*>& components, const Scope& scope,
                      BreakingChangeFinder& finder, const ChangelogWriter& write_changelog);

// The families of rules, each appending to `findings`. A release need not be tagged yet.
using Findings = std::vector<Finding>;

void check_charts(const Project& project, const Component& component, const std::vector<TaggedRelease>& releases,
                  Findings& findings);
void check_bump(const Project& project, const Component& component, const TaggedRelease& release,
                BreakingChangeFinder& finder, Findings& findings);
void check_reach(const Project& project, const Component& component, const std::vector<TaggedRelease>& releases,
                 Findings& findings);
void check_branch_fixes(const Project& project, const std::vector<const Component*>& components, const Scope& scope,
                        Findings& findings);

// A finding about one tag.
Finding tag_finding(std::string rule, std::string_view tag, std::string message, std::string fix);

}  // namespace belay::release
