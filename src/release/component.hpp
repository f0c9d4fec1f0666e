#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/lists.hpp"
#include "document/path.hpp"
#include "release/history.hpp"
#include "release/semver.hpp"

namespace belay::release {

// `FOLDER/NAME`, where the folder may be the root, written as `.`.
std::string in_folder(std::string_view folder, std::string_view name);

// What belay.yaml says of a component. What it leaves out is inferred.
struct Declaration {
  std::string name;
  std::vector<std::string> paths;
  std::optional<std::string> branch;  // empty: it has none
  std::optional<std::string> app;     // empty: appVersion names no component
  std::map<std::string, Path> pins;
  std::optional<std::string> tag_prefix;
};

struct ComponentChart {
  std::string folder;
  std::vector<std::string> version_keys{"version"};  // those of Chart.yaml that hold the component's version

  std::string manifest_file() const { return in_folder(folder, "Chart.yaml"); }
};

struct TaggedRelease {
  std::string tag;
  SemVer number;
  const Commit* commit = nullptr;
};

// A part of a repository with a line of versions of its own, tagged `NAME/vX.Y.Z` or plain `vX.Y.Z`.
struct Component {
  std::string name;
  std::string tag_prefix;               // what stands before X.Y.Z: `NAME/v`, or `v`
  std::vector<std::string> paths;       // at least one; the first holds its changelog and notes
  std::string branch_pattern;           // `release/vX.Y.x`; empty if it has no release branches
  std::vector<TaggedRelease> releases;  // in version order
  std::vector<std::string> malformed_tags;
  CommitSet touched;  // the commits that change it

  std::vector<ComponentChart> charts;  // the chart that it is or, with plain tags, those in its folders
  std::string app;                     // the component that the chart's appVersion names
  std::map<std::string, Path> pins;    // by component, the values key that names its release, where declared

  bool has_plain_tags() const { return tag_prefix != name + "/v"; }
  // Whether belay may write this CHANGELOG.md again. A repository with plain tags often has one that people write.
  bool generates_changelog(std::string_view text) const {
    return !has_plain_tags() || text.contains("belay release changelog");
  }
  std::string tag_for(const SemVer& number) const;
  // Empty if it has no release branches.
  std::string branch_for(const SemVer& number) const;
  // X.Y.0 if this is one of its release branches.
  std::optional<SemVer> series_of(std::string_view branch) const;
  std::string changelog_file() const { return in_folder(paths.front(), "CHANGELOG.md"); }
  std::string notes_file() const { return in_folder(paths.front(), "RELEASE_NOTES.md"); }

  const TaggedRelease* find(const SemVer& number) const { return find_by(releases, number, &TaggedRelease::number); }
  const TaggedRelease* last(const std::function<bool(const SemVer&)>& is_wanted) const;
  const TaggedRelease* final_before(const SemVer& number) const;
  // Where a release's notes start: at the previous final for a final, at the previous tag for a candidate.
  const TaggedRelease* before(const SemVer& number) const;
  // Those of the commits that change it.
  std::vector<const Commit*> own(std::vector<const Commit*> commits) const;
};

// The declared components or, if there are none, one for each prefix of the tags, and `root` for plain tags. Throws an
// Error if that is none.
std::vector<Component> find_components(const History& history, std::vector<Declaration> declared);

}  // namespace belay::release
