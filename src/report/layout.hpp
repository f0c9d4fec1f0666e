#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/lists.hpp"

// Pieces for text views. Pass text from input through `line_of` or `printable` before it is painted or laid out.
namespace belay::report {

enum class Colour { plain, bold, dim, red, yellow, magenta, green, cyan };

// How text is shown where it is going.
struct Style {
  bool colour = false;
  std::size_t width = 100;

  std::string paint(Colour wanted, std::string_view text) const;
};

// Untrusted text as one line: control characters are spelled out, and line breaks and tabs become spaces.
std::string line_of(std::string_view text);

std::string upper_case(std::string_view text);

// In characters, not counting the codes that Style::paint adds.
std::size_t display_width(std::string_view text);

// At most `bytes` of the text, cut between characters, with an ellipsis if any is left out.
std::string shorten(std::string_view text, std::size_t bytes);

// `lead`, then the text broken at spaces to fit `width`, its later lines indented as far as `lead` reaches. Line feeds
// in the text stay, a word is never broken, and the result ends with a line feed.
std::string wrap(std::string_view lead, std::string_view text, std::size_t width);

using Row = std::vector<std::string>;

// Rows with their columns aligned, two spaces apart. With a `width`, the last column wraps.
std::string table(std::span<const Row> rows, std::string_view indent = "", std::size_t width = std::string::npos);

}  // namespace belay::report
