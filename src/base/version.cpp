#include "base/version.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

namespace belay::inline base {
namespace {

bool starts_with_digit(std::string_view text) { return !text.empty() && text[0] >= '0' && text[0] <= '9'; }

bool at_separator(std::string_view text) { return text.empty() || std::string_view(".-+_").contains(text[0]); }

// Takes a number off the front of the text, if one stands there and ends at a separator.
std::optional<std::int64_t> take_number(std::string_view& text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const std::string_view rest(end, text.end());
  if (!starts_with_digit(text) || error != std::errc{} || !at_separator(rest)) {
    return std::nullopt;
  }
  text = rest;
  return number;
}

std::optional<std::int64_t> take_number_after(char separator, std::string_view& text) {
  if (!text.starts_with(separator)) {
    return std::nullopt;
  }
  auto rest = text.substr(1);
  const auto number = take_number(rest);
  if (number) {
    text = rest;
  }
  return number;
}

bool starts_prerelease(std::string_view text) {
  return text.starts_with("-rc") || text.starts_with("-alpha") || text.starts_with("-beta");
}

}  // namespace

std::optional<Version> Version::parse(std::string_view text) {
  text.remove_prefix(text.starts_with('v') ? 1 : 0);
  Version version;
  for (auto part = take_number(text); part && version.precision_ < 4; part = take_number_after('.', text)) {
    version.parts_.at(version.precision_++) = *part;
  }
  if (version.precision_ == 0 || (text.starts_with('.') && version.precision_ < 3)) {
    return std::nullopt;
  }
  version.build_ = take_number_after('-', text);
  if (starts_prerelease(text)) {
    version.prerelease_ = text.substr(1, text.find_first_of("-+", 1) - 1);
  }
  return version;
}

Version Version::series(std::size_t precision) const {
  Version shorter;
  shorter.precision_ = std::min(precision, parts_.size());
  std::copy_n(parts_.begin(), shorter.precision_, shorter.parts_.begin());
  return shorter;
}

bool Version::is_in(const Version& prefix) const {
  return std::equal(prefix.parts_.begin(), prefix.parts_.begin() + prefix.precision_, parts_.begin()) &&
         (!prefix.build_ || prefix.build_ == build_) && prefix.prerelease_ == prerelease_;
}

std::string Version::text() const {
  std::string written;
  for (std::size_t i = 0; i < precision_; ++i) {
    written.append(i == 0 ? "" : ".").append(std::to_string(parts_.at(i)));
  }
  if (build_) {
    written.append("-").append(std::to_string(*build_));
  }
  return is_prerelease() ? written.append("-").append(prerelease_) : written;
}

std::strong_ordering Version::operator<=>(const Version& other) const {
  const auto order = [](const Version& v) {
    // The length puts rc.10 after rc.9.
    const auto stage = std::string_view(v.prerelease_).substr(0, v.prerelease_.find_first_of(".0123456789"));
    return std::tuple(v.parts_, v.build_.value_or(0), !v.is_prerelease(), stage, v.prerelease_.size(),
                      std::string_view(v.prerelease_));
  };
  return order(*this) <=> order(other);
}

}  // namespace belay::inline base
