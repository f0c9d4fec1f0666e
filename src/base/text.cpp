#include "base/text.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/utf8.hpp"

namespace belay::inline base {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  return first == std::string_view::npos ? std::string_view{}
                                         : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  std::ranges::transform(lowered, lowered.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return lowered;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc{} && end == text.end() ? std::optional(value) : std::nullopt;
}

bool matches_glob(std::string_view text, std::string_view pattern) {
  std::size_t t = 0;
  std::size_t p = 0;
  std::size_t star = std::string_view::npos;
  std::size_t resume = 0;
  while (t < text.size()) {
    if (p < pattern.size() && pattern[p] == '*') {
      star = p++;
      resume = t;
    } else if (p < pattern.size() && (pattern[p] == '?' || pattern[p] == text[t])) {
      ++p;
      ++t;
    } else if (star != std::string_view::npos) {
      p = star + 1;
      t = ++resume;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

bool matches_path_glob(std::string_view path, std::string_view pattern) {
  std::string expression;
  int open_braces = 0;
  for (auto rest = pattern; !rest.empty();) {
    std::size_t taken = 1;
    if (rest.starts_with("**/")) {
      expression += "(?:.*/)?";
      taken = 3;
    } else if (rest.starts_with("**")) {
      expression += ".*";
      taken = 2;
    } else if (rest[0] == '*') {
      expression += "[^/]*";
    } else if (rest[0] == '?') {
      expression += "[^/]";
    } else if (rest[0] == '[' && rest.contains(']')) {
      taken = rest.find(']') + 1;
      expression += replace_all(rest.substr(0, taken), "[!", "[^");
    } else if (rest[0] == '{' && rest.contains('}')) {
      expression += "(?:";
      ++open_braces;
    } else if (rest[0] == ',' && open_braces > 0) {
      expression += '|';
    } else if (rest[0] == '}' && open_braces > 0) {
      expression += ')';
      --open_braces;
    } else {
      expression += RE2::QuoteMeta(std::string(1, rest[0]));
    }
    rest.remove_prefix(taken);
  }
  return RE2::FullMatch(std::string(path), RE2(expression, RE2::Quiet));
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const auto rest = text;
    const auto code = take_character(text);
    if (code && (!drives_terminal(*code) || *code == '\n' || *code == '\t')) {
      shown.append(rest.begin(), text.begin());
    } else if (code && *code >= 0x80) {
      shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(*code));
    } else {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(rest[0]));
    }
  }
  return shown;
}

std::string shell_quote(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("_-+=:,./@%").contains(static_cast<char>(c));
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) {
    return std::string(word);
  }
  return "'" + replace_all(word, "'", "'\\''") + "'";
}

std::string encode_base64(std::string_view bytes) {
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const auto group = bytes.substr(i, 3);
    std::uint32_t bits = 0;
    for (std::size_t j = 0; j < 3; ++j) {
      bits = (bits << 8U) | (j < group.size() ? static_cast<unsigned char>(group[j]) : 0U);
    }
    for (std::size_t j = 0; j < 4; ++j) {
      text += j <= group.size() ? base64_digits[(bits >> (18 - 6 * j)) & 63U] : '=';
    }
  }
  return text;
}

std::optional<std::string> decode_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  unsigned pending = 0;
  bool padded = false;
  for (const char c : text) {
    if (c == '\n' || c == '\r' || c == '=') {
      padded = padded || c == '=';
      continue;
    }
    const auto digit = base64_digits.find(c);
    if (digit == std::string_view::npos || padded) {
      return std::nullopt;
    }
    bits = (bits << 6U) | static_cast<std::uint32_t>(digit);
    pending += 6;
    if (pending >= 8) {
      pending -= 8;
      bytes += static_cast<char>((bits >> pending) & 0xffU);
    }
  }
  return pending == 6 ? std::nullopt : std::optional(bytes);
}

}  // namespace belay::inline base
