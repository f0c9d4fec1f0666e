#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profile/registry.hpp"
#include "profile/section.hpp"

namespace belay::profile {

// A profile's vendor.yaml: where its operator's releases are tagged, and which files of a release matter.
struct Vendor {
  std::string repository;
  std::string tag_prefix;
  bool takes_prereleases = false;
  std::vector<std::string> watch;
  std::vector<std::string> ignore;
  std::vector<std::pair<std::string, std::string>> files;           // the name that expressions use, and the path
  std::vector<std::pair<std::string, OptionalExpression>> release;  // by key of the catalogue's entry
  std::string matrix_repository;  // where the files for the profile's `import` are kept
  std::string matrix_files;

  explicit Vendor(const Section& file);

  std::string tag_of(const Version& version) const { return tag_prefix + version.text(); }
  // The releases among these tags, oldest first.
  std::vector<Version> releases_among(std::span<const std::string> tags) const;
  // The watched files among `changed`, and each pattern that matches none of `present`, as the code may have moved.
  std::vector<std::string> files_to_review(std::span<const std::string> changed,
                                           std::span<const std::string> present) const;
  // The entry for a new release: that of `like`, with what `release` derives from `texts`, a map by name of `files`.
  Node entry_for(const Version& version, const CatalogueRelease& like, const Node& texts) const;
};

// Nothing if the profile has no vendor.yaml.
std::optional<Vendor> vendor_of(const Profiles& profiles, std::string_view name);

// The newest release below `version` that the profile describes; null if there is none.
const CatalogueRelease* described_before(const Catalogue& catalogue, const Version& version);

// The operator's builds for new releases, where its image tags hold more than the version: `ubi9-6.0.3-0`.
Node operator_builds_for(const Catalogue& catalogue, std::span<const Node> entries);

// Whether it comes after the catalogue's last release, or after the last one of its own minor.
bool is_new_release(const Catalogue& catalogue, const Version& version);

}  // namespace belay::profile
