#include "plan/rungs/image_at_version.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace belay::plan {
namespace {

// `debian` for `7.0.14-debian-12-r3`.
std::string_view flavour_of(std::string_view tag, const Version& version) {
  const auto number = version.text();
  const auto at = tag.find(number);
  const auto words = split(at == std::string_view::npos ? "" : tag.substr(at + number.size()), '-');
  return words.size() > 1 ? words[1] : "";
}

std::string tag_like(std::string_view style, const profile::Build& own, const profile::Build& wanted) {
  const auto number = own.version.text();
  const auto flavour = flavour_of(style, own.version);
  const bool has_same_flavour = !flavour.empty() && flavour == flavour_of(wanted.tag, wanted.version);
  if (style == own.tag || has_same_flavour || !style.contains(number)) {
    return wanted.tag;
  }
  return replace_all(style, number, wanted.version.text());
}

}  // namespace

profile::Build build_of(const profile::Catalogue& catalogue, std::string_view knob, const Version& version) {
  const auto builds = catalogue.builds(knob);
  const auto listed = std::ranges::find(builds, version, &profile::Build::version);
  return listed == builds.end() ? profile::Build{version, version.text()} : *listed;
}

Image image_at_version(const Image& style, const std::optional<Version>& own, const Version& version,
                       const profile::Catalogue& catalogue, std::string_view knob) {
  if (own == version) {
    return style;
  }
  const auto wanted = build_of(catalogue, knob, version);
  const auto had = own ? build_of(catalogue, knob, *own) : wanted;
  Image image{style.repository, own ? tag_like(style.tag, had, wanted) : wanted.tag};
  // A digest names one flavour, so it must not be put beside the tag of another.
  if (!style.digest.empty() && !wanted.digests.empty() && image.tag == wanted.tag) {
    // Each architecture has its own, in the same order for every build.
    const auto place = static_cast<std::size_t>(std::ranges::find(had.digests, style.digest) - had.digests.begin());
    image.digest = wanted.digests[place < std::min(had.digests.size(), wanted.digests.size()) ? place : 0];
    if (style.tag.empty()) {
      image.tag.clear();
    }
  }
  return image;
}

}  // namespace belay::plan
