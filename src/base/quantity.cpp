#include "base/quantity.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace belay::inline base {
namespace {

struct Scale {
  std::int64_t tens = 0;
  std::size_t kibis = 0;
};

std::optional<Scale> scale_of(std::string_view suffix) {
  if (suffix.empty()) {
    return Scale{};
  }
  if (const auto at = std::string_view("KMGTPE").find(suffix[0]); suffix.substr(1) == "i") {
    return at == std::string_view::npos ? std::nullopt : std::optional(Scale{.kibis = at + 1});
  }
  if (const auto at = std::string_view("num\0kMGTPE", 10).find(suffix[0]); suffix.size() == 1) {
    return at == std::string_view::npos || at == 3 ? std::nullopt
                                                   : std::optional(Scale{.tens = 3 * static_cast<int>(at) - 9});
  }
  const auto exponent = parse_integer(suffix.substr(suffix[1] == '+' ? 2 : 1));
  if ((suffix[0] != 'e' && suffix[0] != 'E') || !exponent || suffix.substr(1).starts_with("+-")) {
    return std::nullopt;
  }
  return Scale{.tens = std::clamp<std::int64_t>(*exponent, -1000, 1000)};
}

}  // namespace

std::optional<Quantity> Quantity::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
  const auto number = text.substr(0, text.find_first_not_of("0123456789."));
  auto scale = scale_of(text.substr(number.size()));
  if (!scale || std::ranges::count(number, '.') > 1 || number.find_first_not_of('.') == std::string_view::npos) {
    return std::nullopt;
  }

  constexpr Billionths ceiling = Billionths{1} << 110U;  // far past any real size, with room for one more step
  Billionths value = 0;
  bool in_fraction = false;
  for (const char c : number) {
    if (c == '.') {
      in_fraction = true;
    } else if (value < ceiling / 10) {
      value = value * 10 + (c - '0');
      scale->tens -= in_fraction ? 1 : 0;
    } else {
      scale->tens += in_fraction ? 0 : 1;
    }
  }
  for (std::size_t i = 0; i < scale->kibis; ++i) {
    for (value *= 1024; value > ceiling; value /= 10) {
      ++scale->tens;
    }
  }
  for (auto tens = scale->tens + 9; tens != 0; tens += tens < 0 ? 1 : -1) {
    value = tens < 0 ? (value + 9) / 10 : std::min(value * 10, ceiling);
  }
  Quantity quantity;
  quantity.billionths_ = negative ? -value : value;
  return quantity;
}

double Quantity::value() const { return static_cast<double>(static_cast<long double>(billionths_) / 1e9L); }

}  // namespace belay::inline base
