#include "release/semver.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <array>
#include <tuple>

#include "base/text.hpp"

namespace belay::release {

std::string_view name_of(Bump bump) {
  return std::array{"none", "patch", "minor", "major"}.at(static_cast<std::size_t>(bump));
}

std::optional<SemVer> SemVer::parse(std::string_view text) {
  static const RE2 shape(replace_all(R"(v?N\.N\.N(?:-rc\.N)?)", "N", R"((0|[1-9]\d{0,14}))"));
  SemVer number;
  std::string candidate;
  if (!RE2::FullMatch(text, shape, &number.major, &number.minor, &number.patch, &candidate)) {
    return std::nullopt;
  }
  number.candidate = parse_integer(candidate);
  return number;
}

SemVer SemVer::bumped(Bump bump) const {
  return std::array{*this, SemVer{major, minor, patch + 1}, SemVer{major, minor + 1, 0}, SemVer{major + 1, 0, 0}}.at(
      static_cast<std::size_t>(bump));
}

Bump SemVer::bump_from(const SemVer& earlier) const {
  if (major != earlier.major || minor != earlier.minor) {
    return major != earlier.major ? Bump::major : Bump::minor;
  }
  return patch != earlier.patch ? Bump::patch : Bump::none;
}

std::string SemVer::text() const {
  return fmt::format("{}.{}{}", series(), patch, candidate ? fmt::format("-rc.{}", *candidate) : "");
}

std::string SemVer::series() const { return fmt::format("{}.{}", major, minor); }

std::strong_ordering SemVer::operator<=>(const SemVer& other) const {
  const auto key = [](const SemVer& n) { return std::tuple(n.major, n.minor, n.patch, n.is_final(), n.candidate); };
  return key(*this) <=> key(other);
}

}  // namespace belay::release
