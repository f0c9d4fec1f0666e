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

std::optional<Number> Number::parse(std::string_view text) {
  static const RE2 shape(replace_all(R"(v?N\.N\.N(?:-rc\.N)?)", "N", R"((0|[1-9]\d{0,14}))"));
  Number number;
  std::string candidate;
  if (!RE2::FullMatch(text, shape, &number.major, &number.minor, &number.patch, &candidate)) {
    return std::nullopt;
  }
  number.candidate = parse_integer(candidate);
  return number;
}

Number Number::bumped(Bump bump) const {
  return std::array{*this, Number{major, minor, patch + 1}, Number{major, minor + 1, 0}, Number{major + 1, 0, 0}}.at(
      static_cast<std::size_t>(bump));
}

Bump Number::bump_from(const Number& earlier) const {
  if (major != earlier.major || minor != earlier.minor) {
    return major != earlier.major ? Bump::major : Bump::minor;
  }
  return patch != earlier.patch ? Bump::patch : Bump::none;
}

std::string Number::text() const {
  return fmt::format("{}.{}{}", series(), patch, candidate ? fmt::format("-rc.{}", *candidate) : "");
}

std::string Number::series() const { return fmt::format("{}.{}", major, minor); }

std::strong_ordering Number::operator<=>(const Number& other) const {
  const auto key = [](const Number& n) { return std::tuple(n.major, n.minor, n.patch, n.is_final(), n.candidate); };
  return key(*this) <=> key(other);
}

}  // namespace belay::release
