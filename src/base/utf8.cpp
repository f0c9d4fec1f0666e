#include "base/utf8.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace belay::inline base {

std::size_t count_characters(std::string_view text) { return std::ranges::count_if(text, starts_character); }

void append_character(std::string& text, char32_t code) { utf8::unchecked::append(code, std::back_inserter(text)); }

std::optional<char32_t> take_character(std::string_view& text) {
  const auto head = text.substr(0, static_cast<unsigned char>(text[0]) < 0x80 ? 1 : 4);
  const auto* next = head.begin();
  if (utf8::find_invalid(next, head.end()) == next) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  const char32_t code = utf8::unchecked::next(next);
  text = {next, text.end()};
  return code;
}

bool drives_terminal(char32_t code) {
  const bool sets_direction = code == 0x61c || code == 0x200e || code == 0x200f || (code >= 0x202a && code <= 0x202e) ||
                              (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7f && code <= 0x9f) || sets_direction;
}

bool is_utf8(std::string_view text) {
  const auto* first = std::ranges::find_if(text, [](unsigned char byte) { return byte >= 0x80; });
  return utf8::is_valid(first, text.end());
}

std::string repair_utf8(std::string_view text) {
  std::string repaired;
  repaired.reserve(text.size());
  while (!text.empty()) {
    append_character(repaired, take_character(text).value_or(replacement_character));
  }
  return repaired;
}

}  // namespace belay::inline base
