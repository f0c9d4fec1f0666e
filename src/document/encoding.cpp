#include "document/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "base/error.hpp"
#include "base/utf8.hpp"

namespace belay::inline document {

Encoding Encoding::of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    return {bytes[0] == '\xff' ? Form::utf16_little : Form::utf16_big, 2};
  }
  return {Form::utf8, bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0};
}

std::string Encoding::decode(std::string_view bytes) const {
  bytes.remove_prefix(mark_size);
  if (form == Form::utf8) {
    return std::string(bytes);
  }
  const std::size_t high = form == Form::utf16_little ? 1 : 0;
  std::u16string units;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[high]) * 256U +
                                   static_cast<unsigned char>(bytes[1 - high]));
  }
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::invalid_utf16&) {
    throw Error("the text is marked as UTF-16, but line {} is not; save it as UTF-8",
                1 + std::ranges::count(text, '\n'));
  }
  if (!bytes.empty()) {
    append_character(text, replacement_character);
  }
  return text;
}

std::string Encoding::encode(std::string_view text) const {
  if (form == Form::utf8) {
    return std::string(utf8_mark.substr(0, mark_size)).append(text);
  }
  std::string bytes;
  for (const char16_t unit : utf8::utf8to16(std::string(utf8_mark) + repair_utf8(text))) {
    bytes += static_cast<char>(form == Form::utf16_little ? unit : unit >> 8U);
    bytes += static_cast<char>(form == Form::utf16_little ? unit >> 8U : unit);
  }
  return bytes;
}

}  // namespace belay::inline document
