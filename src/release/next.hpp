#pragma once

#include <optional>
#include <string>
#include <vector>

#include "release/breaking.hpp"
#include "release/project.hpp"

namespace belay::release {

// A place to release from.
struct Tip {
  const Commit* commit;
  std::string branch;  // empty if it is on none
};

Tip tip_at(const History& history, const std::string& revision);

// The release that a component's next one follows, and what it has gained since.
struct Progress {
  const TaggedRelease* current = nullptr;  // null before the first
  std::vector<const Commit*> commits;
};

Progress progress_of(const Project& project, const Component& component, const Tip& tip);

struct Reason {
  Bump bump;
  std::string text;
};

struct Next {
  const Component* component;
  const TaggedRelease* current = nullptr;
  Bump bump = Bump::none;
  std::optional<SemVer> number;  // none: there is nothing to release
  std::vector<Reason> reasons;   // the weightiest first
  std::vector<std::string> unknowns;

  // Whether what could not be judged might call for a larger bump.
  bool may_need_more() const { return !unknowns.empty() && bump < current->number.breaking_bump(); }
};

// From its commits, from its render if it is a chart, and from the components that it pins.
Next next_release(const Project& project, const Component& component, const Tip& tip, BreakingChangeFinder& finder);

}  // namespace belay::release
