#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "document/node.hpp"

namespace belay::inline document {

// Thrown at anything, valid or not, that is left to libyaml.
struct Uncommon {};

// Reads the lines and scalars of the common part of YAML. A text that it gives lasts until it is next asked for one.
// `parent` is the column of the list or map that a scalar stands in: its further lines must be indented more.
class QuickCursor {
public:
  QuickCursor(std::string_view text, std::uint32_t first_line) : text_(text), line_(first_line) {}

  // A line feed past the end.
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }
  bool is_blank(std::size_t ahead) const { return peek(ahead) == ' ' || peek(ahead) == '\n'; }
  bool is_done() const { return at_ >= text_.size(); }
  std::size_t offset() const { return at_; }
  // From 0, and -1 at the end.
  std::ptrdiff_t column() const { return is_done() ? -1 : static_cast<std::ptrdiff_t>(at_ - line_start_); }
  Position position() const { return {line_, static_cast<std::uint32_t>(at_ - line_start_ + 1)}; }

  void advance(std::size_t count = 1) { at_ += count; }
  void skip_spaces() {
    while (peek() == ' ') {
      at_ += rest().starts_with("        ") ? 8 : 1;  // most of a CRD is indentation
    }
  }
  // Skips spaces, and says whether only a comment is left on the line.
  bool ends_line();
  // Skips blank lines and comments.
  void skip_to_content();

  // The length of the plain text on this line, up to a comment, a `: ` or, in brackets, a comma or bracket.
  std::size_t plain_length(bool in_flow = false) const;
  // The length, with its quotes, of a quoted scalar that ends on this line and has no escape; otherwise 0.
  std::size_t simple_quoted_length() const;
  std::string_view take(std::size_t length) { return text_.substr(std::exchange(at_, at_ + length), length); }

  // These two move on to the next content.
  std::string_view take_plain(std::ptrdiff_t parent);
  std::string_view take_block(std::ptrdiff_t parent);
  std::string_view take_quoted(std::ptrdiff_t parent);

private:
  std::string_view rest() const { return is_done() ? std::string_view{} : text_.substr(at_); }
  std::size_t text_length(bool in_flow) const;
  void next_line();
  // From the end of a line to the text of the next that has any. Gives the number of line feeds.
  std::size_t skip_breaks();
  void fold(std::size_t breaks) { joined_.append(breaks == 1 ? 1 : breaks - 1, breaks == 1 ? ' ' : '\n'); }
  void take_escape();

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  std::uint32_t line_;
  std::string joined_;
};

}  // namespace belay::inline document
