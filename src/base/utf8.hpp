#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace belay::inline base {

inline constexpr char32_t replacement_character = 0xfffd;

inline bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; }

std::size_t count_characters(std::string_view text);

void append_character(std::string& text, char32_t code);
// Takes one character off a text that is not empty. If it is not UTF-8, takes one byte and gives nothing.
std::optional<char32_t> take_character(std::string_view& text);

// The C0 and C1 controls, and the marks that make text show in another order than it is read.
bool drives_terminal(char32_t code);

bool is_utf8(std::string_view text);
// With U+FFFD for each byte that is not UTF-8, as kubectl reads it.
std::string repair_utf8(std::string_view text);

}  // namespace belay::inline base
