#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "release/project.hpp"

namespace belay::release {

// The commits of one release that are worth a line, oldest first.
struct Section {
  std::string tag;   // empty for what is not released yet
  std::string date;  // of the tagged commit
  std::vector<const Commit*> features;
  std::vector<const Commit*> fixes;
  std::vector<const Commit*> others;

  bool is_empty() const { return features.empty() && fixes.empty() && others.empty(); }
};

// One release's commits, and what RELEASE_NOTES.md says of it.
struct Page {
  Section section;
  std::string notes;
};

// With no number, of what HEAD has that is not released. Throws an Error if there is no such release.
Page release_page(const Project& project, const Component& component, const std::optional<SemVer>& number);

// A section for each final release, newest first. `pending` is one that is about to be tagged.
std::vector<Section> changelog_of(const Project& project, const Component& component,
                                  const TaggedRelease* pending = nullptr);

// Gives the text of CHANGELOG.md. It is a view, so the caller supplies it.
using ChangelogWriter = std::function<std::string(const Component&, std::span<const Section>)>;

}  // namespace belay::release
