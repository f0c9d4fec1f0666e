#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/image.hpp"
#include "base/version.hpp"
#include "document/node.hpp"

namespace belay::profile {

class Section;

// `8.0.19-7`, `17` for all of that major, or `7.17..9` for both ends and all between. An end may be left open.
struct VersionRange {
  std::optional<Version> lowest;
  std::optional<Version> highest;

  static VersionRange read(const Section& section);

  bool contains(const Version& version) const;
  std::string text() const;
};

// One published image of a knob.
struct Build {
  Version version;
  std::string tag;
  std::vector<std::string> digests;
};

struct CatalogueRelease {
  Version version;
  std::optional<VersionRange> kubernetes;
  std::map<std::string, std::vector<VersionRange>, std::less<>> certified;  // by knob
  Node entry;                                                               // as written, for conditions

  // The vendor's files that changed in this release and that nobody has read yet.
  std::span<const Node> unreviewed() const { return entry["unreviewed"].items(); }
  // Empty if it lists nothing for that knob.
  std::span<const VersionRange> certified_for(std::string_view knob) const;
  bool certifies(std::string_view knob, const Version& candidate) const;
};

// An operator's releases, and what each certifies.
class Catalogue {
public:
  // The knob under which the operator's own builds are listed.
  static constexpr std::string_view operator_knob = "operator";

  Catalogue() = default;
  explicit Catalogue(const Section& file);

  // Oldest first.
  std::span<const CatalogueRelease> releases() const { return releases_; }
  const CatalogueRelease* release(const Version& version) const;
  // The minors that have a release, oldest first.
  std::span<const Version> minors() const { return minors_; }
  // The minors after `from` up to and with `to`: by number within a major, by the catalogue across majors.
  std::vector<Version> minors_between(const Version& from, const Version& to) const;

  // Whether any release lists anything for the knob, and whether any certifies this version of it.
  bool lists(std::string_view knob) const;
  bool lists(std::string_view knob, const Version& version) const;
  // The versions that a ladder may pass through, oldest first: those under `builds`, and those certified one by one.
  std::span<const Build> builds(std::string_view knob) const;
  const Build* build_with_digest(std::string_view knob, std::string_view digest) const;
  // By its tag where the catalogue knows the tag, else as the tag reads, else by its digest, else as a tag
  // of the same shape reads.
  std::optional<Version> version_of(std::string_view knob, const Image& image) const;

  // The day up to which the vendor's releases were read; empty if the file does not say.
  std::string_view date() const { return document_["date"].text(); }
  // The whole file, for conditions.
  const Node& document() const { return document_; }

private:
  std::vector<CatalogueRelease> releases_;
  std::vector<Version> minors_;
  std::map<std::string, std::vector<Build>, std::less<>> builds_;
  Node document_;
};

}  // namespace belay::profile
