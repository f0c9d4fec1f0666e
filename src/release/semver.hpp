#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace belay::release {

enum class Bump { none, patch, minor, major };

std::string_view name_of(Bump bump);

// The text without the `v` that tags have and charts may.
inline std::string_view without_v(std::string_view version) { return version.substr(version.starts_with('v') ? 1 : 0); }

// The version in a release tag: `X.Y.Z` or `X.Y.Z-rc.N`, and nothing looser.
struct SemVer {
  std::int64_t major = 0;
  std::int64_t minor = 0;
  std::int64_t patch = 0;
  std::optional<std::int64_t> candidate;

  // A leading `v` is allowed.
  static std::optional<SemVer> parse(std::string_view text);

  bool is_final() const { return !candidate; }
  SemVer as_final() const { return {major, minor, patch}; }
  SemVer bumped(Bump bump) const;
  Bump bump_from(const SemVer& earlier) const;
  // The least bump after this version that may break its users: before 1.0 a minor.
  Bump breaking_bump() const { return major == 0 ? Bump::minor : Bump::major; }

  std::string text() const;
  // `X.Y`
  std::string series() const;

  bool operator==(const SemVer&) const = default;
  std::strong_ordering operator<=>(const SemVer& other) const;
};

}  // namespace belay::release
