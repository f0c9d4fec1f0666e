#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace belay::inline base {

// A version as vendors tag them: up to four dotted numbers, then an optional numeric build (`8.0.26-11`).
// A leading `v` and a trailing flavour (`-multi`, `-debian-12-r4`) are dropped. A pre-release (`-rc.1`) sorts before
// its release.
class Version {
public:
  // Nothing unless the text starts with a number that ends at a separator: not `latest`, `main` or `1a2b3c`.
  static std::optional<Version> parse(std::string_view text);

  std::int64_t major() const { return parts_[0]; }
  std::int64_t minor() const { return parts_[1]; }
  std::int64_t patch() const { return parts_[2]; }
  // How many dotted numbers were written.
  std::size_t precision() const { return precision_; }
  bool is_prerelease() const { return !prerelease_.empty(); }

  // The first `precision` numbers alone: the series of 8.0.26-11 is 8.0.
  Version series(std::size_t precision = 2) const;
  // Whether this agrees with every part that `prefix` spells out: 8.0.26-11 is in 8, 8.0, 8.0.26 and itself.
  bool is_in(const Version& prefix) const;

  std::string text() const;

  // A part that is not written counts as zero.
  std::strong_ordering operator<=>(const Version& other) const;
  bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
  std::array<std::int64_t, 4> parts_{};
  std::size_t precision_ = 0;
  std::optional<std::int64_t> build_;
  std::string prerelease_;
};

}  // namespace belay::inline base
