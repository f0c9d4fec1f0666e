#include <cmath>
#include <cstdlib>

#include "base/image.hpp"
#include "base/quantity.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "document/path.hpp"
#include "profile/catalogue.hpp"
#include "profile/section.hpp"
#include "targets/targets.hpp"

namespace belay::fuzz {
namespace {

template <typename Value>
void require_total_order(const Value& a, const Value& b, const Value& c) {
  require((a < b) == (b > a) && (a == b) == (a <= b && b <= a), "the order is antisymmetric");
  require(a > b || b > c || a <= c, "the order is transitive");
}

void try_range(std::string_view text, const Version& version) {
  const auto release = Node::map({{"version", "1"}, {"kubernetes", text}});
  const auto catalogue = unless_refused(
      [&] { return profile::Catalogue(profile::Section(Node::map({{"format", 1}, {"releases", release}}), "fuzz")); });
  if (const auto range = catalogue ? catalogue->releases().front().kubernetes : std::nullopt) {
    require(!range->text().empty(), "a range can be named");
    require(!range->contains(version) || !range->lowest || version >= *range->lowest, "a range has a floor");
    require(!range->lowest || !range->highest || *range->lowest > *range->highest ||
                (range->contains(*range->lowest) && range->contains(*range->highest)),
            "a range holds its ends");
  }
}

}  // namespace

// Three versions and a range, one a line.
void versions(std::string_view input) {
  const auto a = Version::parse(take_line(input));
  const auto b = Version::parse(take_line(input));
  const auto c = Version::parse(take_line(input));
  if (!a) {
    return;
  }
  require(Version::parse(a->text()) == a, "a version reads back from its text");
  require(a->is_in(*a) && (a->is_prerelease() || a->is_in(a->series())), "a version is in itself and its series");
  if (b && c) {
    require_total_order(*a, *b, *c);
    require(*a > *b || a->series() <= b->series(), "series keep the order");
  }
  try_range(input, *a);
}

// Three quantities, one a line.
void quantities(std::string_view input) {
  const std::string text(take_line(input));
  const auto a = Quantity::parse(text);
  const auto b = Quantity::parse(take_line(input));
  const auto c = Quantity::parse(input);
  if (!a) {
    return;
  }
  char* end = nullptr;
  if (const double plain = std::strtod(text.c_str(), &end); *end == '\0' && std::abs(plain) < 1e19) {
    require(std::abs(a->value() - plain) <= 1.1e-9 + std::abs(plain) * 1e-12, "a plain number has its value");
  }
  if (b && c) {
    require_total_order(*a, *b, *c);
    require(*a > *b || a->value() <= b->value(), "values keep the order");
  }
}

// A reference, then a registry.
void images(std::string_view input) {
  const auto reference = take_line(input);
  const auto image = Image::parse(reference);
  const bool is_from_there = image.comes_from(input);
  require(image.full_repository().ends_with(image.name()), "the name ends the repository");
  if (image.is_valid()) {
    require(image.text() == reference, "a valid reference loses nothing");
    require(image.comes_from(lower_case(image.registry())), "an image comes from its registry");
    require(!is_from_there || !input.empty() || image.registry() == "docker.io", "no registry means the default");
    require(printable(reference) == reference, "a valid reference is plain text");
  }
}

// A path, then a glob.
void paths(std::string_view input) {
  const auto text = take_line(input);
  require(matches_glob(text, "*" + std::string(text)) &&
              (!matches_glob(text, input) || input.contains('*') || input.size() == text.size()),
          "only a star stretches a glob");
  require(decode_base64(encode_base64(text)) == text, "base64 reads back");
  require(Path::parse(Path().key(text).text()) == Path().key(text), "any key can be named");
  const auto path = unless_refused([&] { return Path::parse(text); });
  if (!path) {
    return;
  }
  require(Path::parse(path->text()) == *path, "a path reads back from its text");
  const auto tree = path->is_pattern() ? std::nullopt : unless_refused([&] { return with_value({}, *path, true); });
  for (const auto& place : tree ? expand(*tree, *path) : std::vector<Path>()) {
    require(path->covers(place) && get(*tree, place).is_true(), "what is set is found");
    require(get(erase(*tree, place), place).is_null(), "what is erased is gone");
  }
}

}  // namespace belay::fuzz
