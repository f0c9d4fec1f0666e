#include "document/encoding.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace belay::inline document {
namespace {

bool is_surrogate(char32_t code) { return code >= 0xd800 && code <= 0xdfff; }

}  // namespace

Encoding Encoding::of(std::string_view bytes) {
  if (bytes.starts_with(utf8_mark)) {
    return {Form::utf8, utf8_mark.size()};
  }
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    return {bytes[0] == '\xff' ? Form::utf16_little : Form::utf16_big, 2};
  }
  // Without a mark, UTF-16 shows in the zero halves of its first two characters.
  const auto is_zero_at = [&](std::size_t half) {
    return bytes.size() >= 4 && bytes[half] == 0 && bytes[half + 2] == 0 && bytes[1 - half] != 0 &&
           bytes[3 - half] != 0;
  };
  if (is_zero_at(0) || is_zero_at(1)) {
    return {is_zero_at(1) ? Form::utf16_little : Form::utf16_big, 0};
  }
  return {};
}

std::string Encoding::decode(std::string_view bytes) const {
  bytes.remove_prefix(mark_size);
  if (form == Form::utf8) {
    return std::string(bytes);
  }
  const std::size_t high = form == Form::utf16_little ? 1 : 0;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    return at + 1 < bytes.size()
               ? static_cast<unsigned char>(bytes[at + high]) * 256U + static_cast<unsigned char>(bytes[at + 1 - high])
               : replacement_character;
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    auto code = unit_at(at);
    if ((code & 0xfc00U) == 0xd800 && (unit_at(at + 2) & 0xfc00U) == 0xdc00) {
      at += 2;
      code = 0x10000 + ((code & 0x3ffU) << 10U) + (unit_at(at) & 0x3ffU);
    }
    append_character(text, is_surrogate(code) ? replacement_character : code);
  }
  return text;
}

std::string Encoding::encode(std::string_view text) const {
  if (form == Form::utf8) {
    return std::string(utf8_mark.substr(0, mark_size)).append(text);
  }
  std::string bytes;
  const auto append_unit = [&](char32_t unit) {
    bytes += static_cast<char>(form == Form::utf16_little ? unit : unit >> 8U);
    bytes += static_cast<char>(form == Form::utf16_little ? unit >> 8U : unit);
  };
  if (mark_size != 0) {
    append_unit(0xfeff);
  }
  while (!text.empty()) {
    const auto code = take_character(text).value_or(replacement_character);
    if (code >= 0x10000) {
      append_unit(0xd800 + ((code - 0x10000) >> 10U));
    }
    append_unit(code >= 0x10000 ? 0xdc00 + (code & 0x3ffU) : code);
  }
  return bytes;
}

void append_character(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned following = 1 + static_cast<unsigned>(code >= 0x800) + static_cast<unsigned>(code >= 0x10000);
  text += static_cast<char>((0xff80U >> following) | (code >> (6 * following)));
  while (following-- > 0) {
    text += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3fU));
  }
}

std::optional<char32_t> take_character(std::string_view& text) {
  static constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) {
    return lead;
  }
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || text.size() < size - 1) {
    return std::nullopt;
  }
  char32_t code = lead & (0x7fU >> size);
  for (const char byte : text.substr(0, size - 1)) {
    if (starts_character(byte)) {
      return std::nullopt;
    }
    code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3fU);
  }
  if (code < least.at(size) || code > 0x10ffff || is_surrogate(code)) {
    return std::nullopt;
  }
  text.remove_prefix(size - 1);
  return code;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    std::uint64_t word = 0x80;
    if (text.size() >= sizeof word) {
      std::memcpy(&word, text.data(), sizeof word);
    }
    if ((word & 0x8080808080808080ULL) == 0) {
      text.remove_prefix(sizeof word);
    } else if (!take_character(text)) {
      return false;
    }
  }
  return true;
}

std::string repair_utf8(std::string_view text) {
  std::string repaired;
  repaired.reserve(text.size());
  while (!text.empty()) {
    append_character(repaired, take_character(text).value_or(replacement_character));
  }
  return repaired;
}

}  // namespace belay::inline document
