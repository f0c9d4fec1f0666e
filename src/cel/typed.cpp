#include "cel/typed.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace belay::cel {
namespace {

// No UTF-8 text has this byte, so no key of a document starts with it.
constexpr char type_mark = '\xff';
// A computed node has no line, which leaves its column free to carry a mark.
constexpr Position unordered_mark{0, 1};

std::optional<long double> nanoseconds_in(std::string_view unit) {
  static constexpr std::array<std::pair<std::string_view, long double>, 8> units{
      {{"ns", 1}, {"us", 1e3}, {"µs", 1e3}, {"μs", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"m", 60e9}, {"h", 3600e9}}};
  const auto* found = std::ranges::find(units, unit, &std::pair<std::string_view, long double>::first);
  return found == units.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

Node wrap(Type type, Node content) {
  return Node::map({{std::string{type_mark, static_cast<char>(type)}, std::move(content)}});
}

bool is_wrapped(const Node& node) {
  return node.entries().size() == 1 && node.entries()[0].key.view().starts_with(type_mark);
}

const Node* unwrap(Type type, const Node& node) {
  const bool matches = is_wrapped(node) && node.entries()[0].key.view().back() == static_cast<char>(type);
  return matches ? &node.entries()[0].value : nullptr;
}

Node optional_of(const Node* value) { return wrap(Type::optional, value ? Node::list({*value}) : Node::list()); }

Node unordered(Node list) { return std::move(list).at(unordered_mark); }

bool is_unordered(const Node& list) {
  return list.is_list() && list.position().line == unordered_mark.line &&
         list.position().column == unordered_mark.column;
}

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
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), count);
    const auto scale = nanoseconds_in(unit);
    if (!scale || fault != std::errc{} || end != digits.end()) {
      return std::nullopt;
    }
    total += std::round(count * *scale);
  } while (!text.empty());
  return total < 0x1p63L ? std::optional(sign * static_cast<std::int64_t>(total)) : std::nullopt;
}

}  // namespace belay::cel
