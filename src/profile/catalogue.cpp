#include "profile/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "profile/section.hpp"

namespace belay::profile {
namespace {

constexpr std::size_t full_precision = 3;

CatalogueRelease read_release(const Section& section, const Section& kubernetes_by_minor) {
  CatalogueRelease release{.version = section.required("version").version()};
  release.entry = section.node().with("version", release.version.text());
  if (section["unreviewed"] && !section["unreviewed"].node().is_list()) {
    section["unreviewed"].fail("expected a list of files");
  }
  if (section["kubernetes"]) {
    release.kubernetes = VersionRange::read(section["kubernetes"]);
  } else if (const auto of_minor = kubernetes_by_minor[release.version.series().text()]) {
    release.kubernetes = VersionRange::read(of_minor);
  }
  for (const auto& [knob, ranges] : section["certifies"].entries()) {
    std::ranges::transform(ranges.items(), std::back_inserter(release.certified[knob]), VersionRange::read);
  }
  return release;
}

Build read_build(const Section& section) {
  if (!section.node().is_map()) {
    return {section.version(), section.text()};
  }
  section.allow_only({"version", "tag", "digests"});
  Build build{section.required("version").version(), (section["tag"] ? section["tag"] : section["version"]).text()};
  std::ranges::transform(section["digests"].items(), std::back_inserter(build.digests), &Section::text);
  return build;
}

void add_certified_builds(std::vector<Build>& builds, std::span<const VersionRange> ranges) {
  for (const auto& [lowest, highest] : ranges) {
    if (lowest && lowest == highest && lowest->precision() >= full_precision &&
        !contains(builds, *lowest, &Build::version)) {
      builds.push_back({*lowest, lowest->text()});
    }
  }
}

// The version in a tag that has the shape of this build's: `ubi9-6.0.3-0` gives 6.0.4 for `ubi9-6.0.4-0`.
std::optional<Version> version_in_tag_like(const Build& build, std::string_view tag) {
  const auto start = build.tag.find(build.version.text());
  if (start == std::string::npos || !tag.starts_with(build.tag.substr(0, start))) {
    return std::nullopt;
  }
  const auto suffix = build.tag.substr(start + build.version.text().size());
  tag.remove_prefix(start);
  if (!tag.ends_with(suffix)) {
    return std::nullopt;
  }
  tag.remove_suffix(suffix.size());
  return Version::parse(tag);
}

}  // namespace

VersionRange VersionRange::read(const Section& section) {
  const auto text = section.text();
  const auto dots = text.find("..");
  if (dots == std::string::npos) {
    return {section.version(), section.version()};
  }
  const auto end = [&](const std::string& part) {
    return part.empty() ? std::nullopt : std::optional(section.holding(part).version());
  };
  return {end(text.substr(0, dots)), end(text.substr(dots + 2))};
}

bool VersionRange::contains(const Version& version) const {
  return (!lowest || *lowest <= version) && (!highest || version <= *highest || version.is_in(*highest));
}

std::string VersionRange::text() const {
  if (lowest && highest) {
    return lowest == highest ? lowest->text() : fmt::format("{} to {}", lowest->text(), highest->text());
  }
  if (lowest || highest) {
    return lowest ? lowest->text() + " or newer" : highest->text() + " or older";
  }
  return "any";
}

std::span<const VersionRange> CatalogueRelease::certified_for(std::string_view knob) const {
  const auto found = certified.find(knob);
  return found == certified.end() ? std::span<const VersionRange>{} : found->second;
}

bool CatalogueRelease::certifies(std::string_view knob, const Version& candidate) const {
  return std::ranges::any_of(certified_for(knob), [&](const auto& range) { return range.contains(candidate); });
}

Catalogue::Catalogue(const Section& file) : document_(file.node()) {
  file.require_format(1);
  file.allow_only({"format", "date", "adds", "releases", "kubernetes", "builds", "data", "charts"});
  for (const auto& [knob, builds] : file["builds"].entries()) {
    std::ranges::transform(builds.items(), std::back_inserter(builds_[knob]), read_build);
  }
  for (const auto& section : file["releases"].items()) {
    const auto entry = section.node().is_map() ? section : section.holding(Node::map({{"version", section.node()}}));
    auto added = read_release(entry, file["kubernetes"]);
    if (release(added.version)) {
      section.fail(fmt::format("{} is listed twice", added.version.text()));
    }
    for (const auto& [knob, ranges] : added.certified) {
      add_certified_builds(builds_[knob], ranges);
    }
    releases_.insert(std::ranges::upper_bound(releases_, added.version, {}, &CatalogueRelease::version),
                     std::move(added));
  }
  for (const auto& listed : releases_) {
    if (minors_.empty() || minors_.back() != listed.version.series()) {
      minors_.push_back(listed.version.series());
    }
  }
  for (auto& [knob, builds] : builds_) {
    std::ranges::stable_sort(builds, {}, &Build::version);
  }
}

const CatalogueRelease* Catalogue::release(const Version& version) const {
  const auto found = std::ranges::lower_bound(releases_, version, {}, &CatalogueRelease::version);
  const bool listed = found != releases_.end() && found->version == version &&
                      found->version.precision() == version.precision();  // the tag `1.22` floats
  return listed ? &*found : nullptr;
}

std::vector<Version> Catalogue::minors_between(const Version& from, const Version& to) const {
  constexpr std::size_t most = 100;
  std::vector<Version> between;
  if (from.major() == to.major()) {
    for (auto minor = from.minor(); minor < to.minor() && between.size() < most; ++minor) {
      between.push_back(*Version::parse(fmt::format("{}.{}", from.major(), minor + 1)));
    }
  } else if (from < to) {
    std::ranges::copy_if(minors_, std::back_inserter(between),
                         [&](const Version& minor) { return from.series() < minor && minor < to.series(); });
    between.push_back(to.series());
  }
  return between;
}

bool Catalogue::lists(std::string_view knob) const {
  return std::ranges::any_of(releases_,
                             [&](const CatalogueRelease& listed) { return listed.certified.contains(knob); });
}

bool Catalogue::lists(std::string_view knob, const Version& version) const {
  return std::ranges::any_of(releases_,
                             [&](const CatalogueRelease& listed) { return listed.certifies(knob, version); });
}

std::span<const Build> Catalogue::builds(std::string_view knob) const {
  const auto found = builds_.find(knob);
  return found == builds_.end() ? std::span<const Build>{} : found->second;
}

const Build* Catalogue::build_with_digest(std::string_view knob, std::string_view digest) const {
  const auto all = digest.empty() ? std::span<const Build>{} : builds(knob);
  const auto found = std::ranges::find_if(all, [&](const Build& build) { return contains(build.digests, digest); });
  return found == all.end() ? nullptr : &*found;
}

std::optional<Version> Catalogue::version_of(std::string_view knob, const Image& image) const {
  const auto all = builds(knob);
  if (const auto tagged = std::ranges::find(all, image.tag, &Build::tag); tagged != all.end()) {
    return tagged->version;
  }
  if (auto read = Version::parse(image.tag)) {
    return read;
  }
  if (const auto* pinned = build_with_digest(knob, image.digest)) {
    return pinned->version;
  }
  for (const auto& build : all) {
    if (auto read = version_in_tag_like(build, image.tag)) {
      return read;
    }
  }
  return std::nullopt;
}

}  // namespace belay::profile
