#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "report/layout.hpp"

// Pieces for Markdown views, in GitHub's dialect. Whatever text they are given shows as that text.
namespace belay::report::markdown {

// A view stays under this many bytes, so that it fits a pull request comment (65,536) with room for what posts it.
inline constexpr std::size_t comment_bytes = 50'000;

// Text of a limited size. Once a piece does not fit, the rest is left out and a last line says so.
class BoundedText {
public:
  explicit BoundedText(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  void add(std::string_view piece) {
    is_full_ = is_full_ || text_.size() + piece.size() > most_bytes_;
    if (!is_full_) {
      text_ += piece;
    }
  }
  bool is_full() const { return is_full_; }
  std::string text() const {
    return is_full_ ? text_ + "\nThe rest does not fit here; `-o json` has it all.\n" : text_;
  }

private:
  std::size_t most_bytes_;
  std::string text_;
  bool is_full_ = false;
};

// One line of prose that formats nothing and mentions nobody.
std::string text(std::string_view untrusted);
// A code span.
std::string code(std::string_view untrusted);
// A fenced block. Ends with a line feed.
std::string block(std::string_view untrusted, std::string_view language = "");
// A link if `address` is a web address, else the address as text.
std::string link(std::string_view label, std::string_view address);

// The cells are Markdown already; the first row is the heading.
std::string table(std::span<const Row> rows);
// A section that starts folded. `summary` is our own plain words, `body` Markdown.
std::string folded(std::string_view summary, std::string_view body);

}  // namespace belay::report::markdown
