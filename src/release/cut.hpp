#pragma once

#include <optional>
#include <string>
#include <vector>

#include "release/check/check.hpp"
#include "release/next.hpp"

namespace belay::release {

// The tag and the file edits that make one release.
struct Cut {
  struct Edit {
    std::string file;
    std::string purpose;  // "promote the unreleased notes"
    std::string text;
  };

  std::string tag;
  std::string nothing_to_do;  // why there is nothing to do, if that is so
  Tip tip{};
  std::vector<Edit> edits;
  Findings findings;  // what `release check` would say of the tag
};

// Works out the cut and changes nothing. With no `number` it is the next one. Throws an Error if the release branch is
// missing.
Cut plan_cut(const Project& project, const Component& component, std::optional<SemVer> number, bool as_candidate,
             BreakingChangeFinder& finder, const ChangelogWriter& write_changelog);

// Commits the edits on the cut's branch, checked out or not, and tags the result. Never pushes.
void perform_cut(const Project& project, const Cut& cut);

}  // namespace belay::release
