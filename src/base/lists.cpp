#include "base/lists.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace belay::inline base {

std::string listing(std::span<const std::string> items, std::size_t most) {
  if (items.size() > most) {
    return fmt::format("{} and {} more", join(items.first(most), ", "), items.size() - most);
  }
  if (items.size() < 2) {
    return join(items, "");
  }
  return fmt::format("{} and {}", join(items.first(items.size() - 1), ", "), items.back());
}

}  // namespace belay::inline base
