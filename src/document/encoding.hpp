#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace belay::inline document {

inline constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

// How a text file is stored.
struct Encoding {
  enum class Form { utf8, utf16_little, utf16_big };

  Form form = Form::utf8;
  std::size_t mark_size = 0;  // of its byte order mark, if it has one

  // By its byte order mark; UTF-8 if it has none.
  static Encoding of(std::string_view bytes);

  // UTF-8 without the mark. Broken UTF-16 is an Error; UTF-8 is not checked.
  std::string decode(std::string_view bytes) const;
  std::string encode(std::string_view text) const;
};

}  // namespace belay::inline document
