#include "base/duration.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace belay::inline base {
namespace {

std::optional<long double> nanoseconds_in(std::string_view unit) {
  static constexpr std::array<std::pair<std::string_view, long double>, 8> units{
      {{"ns", 1}, {"us", 1e3}, {"µs", 1e3}, {"μs", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"m", 60e9}, {"h", 3600e9}}};
  const auto* found = std::ranges::find(units, unit, &std::pair<std::string_view, long double>::first);
  return found == units.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::optional<std::int64_t> parse_duration(std::string_view text) {
  constexpr std::string_view numeric = "0123456789.";
  const int sign = text.starts_with('-') ? -1 : 1;
  text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  if (text == "0") {
    return 0;
  }
  long double total = 0;
  do {
    const auto digits = text.substr(0, text.find_first_not_of(numeric));
    text.remove_prefix(digits.size());
    const auto unit = text.substr(0, text.find_first_of(numeric));
    text.remove_prefix(unit.size());
    double count = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), count);
    const auto scale = nanoseconds_in(unit);
    if (!scale || error != std::errc{} || end != digits.end()) {
      return std::nullopt;
    }
    total += std::round(count * *scale);
  } while (!text.empty());
  return total < 0x1p63L ? std::optional(sign * static_cast<std::int64_t>(total)) : std::nullopt;
}

std::optional<std::int64_t> parse_duration_flag(std::string_view text) {
  const bool has_unit = text.find_first_of("smh") != std::string_view::npos;
  const auto nanoseconds = parse_duration(std::string(text) + (has_unit ? "" : "s"));
  return nanoseconds >= 0 ? nanoseconds : std::nullopt;
}

}  // namespace belay::inline base
