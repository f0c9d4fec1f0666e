#include "document/yaml/scalar.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <initializer_list>
#include <limits>

#include "base/lists.hpp"

namespace belay::inline document {
namespace {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) { return contains(words, text); }

std::optional<Node> resolve_word(std::string_view text) {
  if (is_one_of(text, {"true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON"})) {
    return Node(true);
  }
  if (is_one_of(text, {"false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF"})) {
    return Node(false);
  }
  return is_one_of(text, {"~", "null", "Null", "NULL"}) ? std::optional(Node()) : std::nullopt;
}

// Takes `0x`, `0o`, `0b` or the leading zero of an octal number off the front.
int take_base(std::string_view& digits) {
  if (digits.size() < 2 || digits[0] != '0') {
    return 10;
  }
  static constexpr std::array bases{16, 8, 2};
  const auto letter = std::string_view("xobXOB").find(digits[1]);
  digits.remove_prefix(letter == std::string_view::npos ? 1 : 2);
  return letter == std::string_view::npos ? 8 : bases.at(letter % 3);
}

std::optional<Node> resolve_integer(std::string_view digits, bool negative) {
  const auto base = take_base(digits);
  std::uint64_t size = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), size, base);
  if (error != std::errc{} || end != digits.end()) {
    return std::nullopt;
  }
  constexpr std::uint64_t most = std::numeric_limits<std::int64_t>::max();
  if (negative) {
    return size <= most + 1 ? std::optional(Node(static_cast<std::int64_t>(0 - size))) : std::nullopt;
  }
  return size <= most ? Node(size) : Node::spelled_real(std::to_string(size));
}

std::optional<Node> resolve_real(std::string_view digits, bool negative) {
  if (digits.empty() || (digits[0] != '.' && std::isdigit(static_cast<unsigned char>(digits[0])) == 0)) {
    return std::nullopt;
  }
  double value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
  // One too small to hold is zero, but one too large stays a string.
  if (end != digits.end() || (error != std::errc{} && !digits.contains('-'))) {
    return std::nullopt;
  }
  return Node::spelled_real(std::string(negative ? "-" : "").append(digits));
}

std::optional<Node> resolve_number(std::string_view text) {
  if (is_one_of(text, {".nan", ".NaN", ".NAN"})) {
    return Node(std::numeric_limits<double>::quiet_NaN());
  }
  const bool negative = text[0] == '-';
  const bool drops_underscores = text[0] != '.' && text.contains('_');
  text.remove_prefix(negative || text[0] == '+' ? 1 : 0);
  if (is_one_of(text, {".inf", ".Inf", ".INF"})) {
    return Node(std::numeric_limits<double>::infinity());
  }
  std::string bare;
  if (drops_underscores) {
    bare = text;
    std::erase(bare, '_');
    text = bare;
  }
  auto number = resolve_integer(text, negative);
  return number ? std::move(number) : resolve_real(text, negative);
}

}  // namespace

std::optional<Node> resolve_plain(std::string_view text) {
  if (text.empty()) {
    return Node();
  }
  const char first = text[0];
  if ((first >= '0' && first <= '9') || first == '-' || first == '+' || first == '.') {
    return resolve_number(text);
  }
  return text.size() <= 5 ? resolve_word(text) : std::nullopt;
}

std::string key_spelling(const Node& scalar) {
  if (scalar.kind() != Node::Kind::real) {
    return scalar.spelling();
  }
  std::array<char, 32> digits{};
  const auto written =
      std::to_chars(digits.begin(), digits.end(), static_cast<float>(*scalar.number()), std::chars_format::general);
  return {digits.data(), written.ptr};
}

}  // namespace belay::inline document
