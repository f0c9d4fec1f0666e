#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace belay::inline document {

inline constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
inline constexpr char32_t replacement_character = 0xfffd;

// How a text file is stored.
struct Encoding {
  enum class Form { utf8, utf16_little, utf16_big };

  Form form = Form::utf8;
  std::size_t mark_size = 0;  // of its byte order mark, if it has one

  static Encoding of(std::string_view bytes);

  // UTF-8 without the mark. Broken UTF-16 becomes U+FFFD; UTF-8 is not checked.
  std::string decode(std::string_view bytes) const;
  std::string encode(std::string_view text) const;
};

inline bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; }

// Control characters, and those that YAML forbids or takes for a line break.
inline bool is_special_in_yaml(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 || code == 0xfeff ||
         code == 0xfffe || code == 0xffff;
}

void append_character(std::string& text, char32_t code);
// Takes one character off a text that is not empty. If it is not UTF-8, takes one byte and gives nothing.
std::optional<char32_t> take_character(std::string_view& text);

bool is_utf8(std::string_view text);
// With U+FFFD for each byte that is not UTF-8, as kubectl reads it.
std::string repair_utf8(std::string_view text);

}  // namespace belay::inline document
