#include "cli/help/suggest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace belay::cli {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::ranges::generate(row, [next = std::size_t{0}]() mutable { return next++; });
  for (const char c : a) {
    auto diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      diagonal = std::exchange(row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, diagonal + (c == b[j] ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion(std::string_view typed, std::span<const std::string_view> known) {
  const auto distance = [&](std::string_view word) { return edit_distance(typed, word); };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest == known.end() || distance(*nearest) > std::min<std::size_t>(3, typed.size() / 2)) {
    return "";
  }
  return fmt::format(" (did you mean {}?)", *nearest);
}

}  // namespace belay::cli
