#include "report/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace belay::report {
namespace {

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

// "1.21 → 1.22" counts as one word.
std::vector<std::string> words_of(std::string_view paragraph) {
  std::vector<std::string> words;
  for (const auto word : split(paragraph, ' ')) {
    if (!words.empty() && (word == "→" || words.back().ends_with(" →"))) {
      words.back().append(" ").append(word);
    } else {
      words.emplace_back(word);
    }
  }
  return words;
}

}  // namespace

std::string Style::paint(Colour wanted, std::string_view text) const {
  constexpr std::array<std::string_view, 8> codes{"", "1", "2", "1;31", "1;33", "1;35", "1;32", "36"};
  if (!colour || wanted == Colour::plain || text.empty()) {
    return std::string(text);
  }
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(wanted)), text);
}

std::string line_of(std::string_view text) {
  auto line = printable(text);
  std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return line;
}

std::string upper_case(std::string_view text) {
  std::string upper(text);
  std::ranges::transform(upper, upper.begin(), [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
  return upper;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  bool in_code = false;
  for (const char byte : text) {
    if (in_code || byte == '\x1b') {
      in_code = byte != 'm';
    } else if (starts_character(byte)) {
      ++width;
    }
  }
  return width;
}

std::string shorten(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) {
    return std::string(text);
  }
  while (bytes > 0 && !starts_character(text[bytes])) {
    --bytes;
  }
  return std::string(text.substr(0, bytes)) + "…";
}

std::string wrap(std::string_view lead, std::string_view text, std::size_t width) {
  const auto margin = display_width(lead);
  std::string wrapped(lead);
  for (const auto paragraph : split(text, '\n')) {
    if (wrapped.ends_with('\n')) {
      wrapped.append(margin, ' ');
    }
    auto column = margin;
    for (const auto& word : words_of(paragraph)) {
      const auto size = display_width(word);
      if (column > margin && size > 0 && column + size > width) {
        end_line(wrapped);
        wrapped.append(margin, ' ');
        column = margin;
      }
      wrapped.append(word).push_back(' ');
      column += size + 1;
    }
    end_line(wrapped);
  }
  return wrapped;
}

std::string table(std::span<const Row> rows, std::string_view indent, std::size_t width) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string lead(indent);
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      lead.append(row[i]).append(widths[i] - display_width(row[i]) + 2, ' ');
    }
    text += wrap(lead, row.empty() ? std::string_view{} : row.back(), width);
  }
  return text;
}

}  // namespace belay::report
