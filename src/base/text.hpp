#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace belay::inline base {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// Keeps empty parts, so there is always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);

template <typename Texts>
std::string join(const Texts& texts, std::string_view separator) {
  std::string joined;
  bool first = true;
  for (const auto& text : texts) {
    joined += first ? std::string_view{} : separator;
    joined += text;
    first = false;
  }
  return joined;
}

// Nothing unless the whole text is a decimal integer.
std::optional<std::int64_t> parse_integer(std::string_view text);

// `*` matches any run of characters and `?` any one.
bool matches_glob(std::string_view text, std::string_view pattern);

// For paths: `*`, `?` and `[a-z]` match within one name, `**` matches any number of folders, `{a,b}` either.
bool matches_path_glob(std::string_view path, std::string_view pattern);

// "1 rung", "4 rungs".
std::string count_of(std::size_t count, std::string_view noun);

// The text with control characters spelled out, so that input cannot drive a terminal. Line feeds and tabs stay.
std::string printable(std::string_view text);

// One word for a POSIX shell, for commands that belay prints.
std::string shell_quote(std::string_view word);

std::string encode_base64(std::string_view bytes);
// Skips line breaks; nothing if the text is not base64.
std::optional<std::string> decode_base64(std::string_view text);

}  // namespace belay::inline base
