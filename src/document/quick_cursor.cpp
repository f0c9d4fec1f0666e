#include "document/quick_cursor.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "document/encoding.hpp"

namespace belay::inline document {
namespace {

using ByteSet = std::array<bool, 256>;

constexpr ByteSet set_of(std::string_view bytes) {
  ByteSet with_value{};
  for (const char byte : bytes) {
    with_value[static_cast<unsigned char>(byte)] = true;
  }
  return with_value;
}

bool has(const ByteSet& with_value, char byte) { return with_value[static_cast<unsigned char>(byte)]; }

// The first place from `start` on that holds one of the bytes, or else the end.
std::size_t run_until(const ByteSet& with_value, std::string_view text, std::size_t start) {
  const auto is_stop = [&](char byte) { return has(with_value, byte); };
  return static_cast<std::size_t>(std::find_if(text.begin() + start, text.end(), is_stop) - text.begin());
}

}  // namespace

bool QuickCursor::ends_line() {
  skip_spaces();
  return peek() == '\n' || (peek() == '#' && text_[at_ - 1] == ' ');
}

void QuickCursor::skip_to_content() {
  for (skip_spaces(); !is_done() && (peek() == '\n' || peek() == '#'); skip_spaces()) {
    next_line();
  }
}

void QuickCursor::next_line() {
  at_ = peek() == '\n' ? at_ : std::min(text_.find('\n', at_), text_.size());
  line_start_ = ++at_;
  ++line_;
}

std::size_t QuickCursor::skip_breaks() {
  std::size_t breaks = 0;
  for (skip_spaces(); !is_done() && peek() == '\n'; skip_spaces()) {
    next_line();
    ++breaks;
  }
  return breaks;
}

std::size_t QuickCursor::text_length(bool in_flow) const {
  static constexpr auto block_stops = set_of("\n\t:#");
  static constexpr auto flow_stops = set_of("\n\t:#,[]{}?");
  const auto& stops = in_flow ? flow_stops : block_stops;
  std::size_t length = 0;
  for (;; ++length) {
    length = run_until(stops, rest(), length);
    const char stop = peek(length);
    if (stop == '\t' || (stop == ':' && in_flow && has(flow_stops, peek(length + 1)))) {
      throw Uncommon{};
    }
    const bool is_text = (stop == ':' && !is_blank(length + 1)) || (stop == '#' && peek(length - 1) != ' ');
    if (!is_text) {
      break;
    }
  }
  while (length > 0 && peek(length - 1) == ' ') {
    --length;
  }
  return length;
}

std::size_t QuickCursor::plain_length(bool in_flow) const {
  static constexpr auto indicators = set_of("?:,[]{}#&*!|>'\"%@`<\t\n");
  const bool is_marker = peek() == '-' ? is_blank(1) : peek() == '.' && peek(1) == '.';
  return has(indicators, peek()) || is_marker ? 0 : text_length(in_flow);
}

std::size_t QuickCursor::simple_quoted_length() const {
  static constexpr auto stops = set_of("\n\\'\"");
  const char quote = peek();
  if (quote != '"' && quote != '\'') {
    return 0;
  }
  const auto end = run_until(stops, rest(), 1);
  return peek(end) == quote && peek(end + 1) != quote ? end + 1 : 0;
}

std::string_view QuickCursor::take_plain(std::ptrdiff_t parent) {
  auto text = take(plain_length());
  if (text.empty()) {
    throw Uncommon{};
  }
  for (bool is_first = true; ends_line(); is_first = false) {
    const auto breaks = skip_breaks();
    if (peek() == '#' || column() <= parent) {
      skip_to_content();
      return text;
    }
    if (is_first) {
      joined_ = text;
    }
    fold(breaks);
    text = joined_.append(take(text_length(false)));
  }
  throw Uncommon{};
}

std::string_view QuickCursor::take_block(std::ptrdiff_t parent) {
  const bool folds = peek() == '>';
  const bool strips = peek(1) == '-';
  advance(strips ? 2 : 1);
  if (peek() != '\n' || skip_breaks() != 1 || column() <= parent || peek() == '\t') {
    throw Uncommon{};
  }
  const auto indent = column();
  joined_.clear();
  std::size_t breaks = 0;
  for (bool may_fold = false; !is_done() && (column() == indent || peek() == '\n'); ++breaks) {
    if (peek() != '\n') {
      const bool is_flush = peek() != ' ' && peek() != '\t';
      if (may_fold && is_flush) {
        fold(breaks);
      } else {
        joined_.append(breaks, '\n');
      }
      joined_ += take(std::min(text_.find('\n', at_), text_.size()) - at_);
      may_fold = folds && is_flush;
      breaks = 0;
      if (is_done()) {
        return joined_;
      }
    }
    next_line();
    while (peek() == ' ' && column() < indent) {
      ++at_;
    }
  }
  skip_to_content();
  return joined_.append(strips ? "" : "\n");
}

std::string_view QuickCursor::take_quoted(std::ptrdiff_t parent) {
  if (const auto length = simple_quoted_length(); length != 0) {
    return take(length).substr(1, length - 2);
  }
  const char quote = take(1)[0];
  joined_.clear();
  while (peek() != quote || (quote == '\'' && peek(1) == quote)) {
    const auto start = at_;
    const bool joins_lines = quote == '"' && peek() == '\\' && peek(1) == '\n';
    if (is_blank(0) || joins_lines) {
      advance(joins_lines ? 1 : 0);
      const auto breaks = skip_breaks();
      if (column() <= parent) {
        throw Uncommon{};
      }
      if (breaks == 0) {
        joined_.append(at_ - start, ' ');
      } else if (breaks > 1 || !joins_lines) {
        fold(breaks);
      }
    } else if (quote == '"' && peek() == '\\') {
      take_escape();
    } else if (peek() == '\t') {
      throw Uncommon{};
    } else {
      joined_ += peek();
      advance(peek() == quote ? 2 : 1);
    }
  }
  advance();
  return joined_;
}

void QuickCursor::take_escape() {
  if (const auto at = std::string_view("ntr\"\\ ").find(peek(1)); at != std::string_view::npos) {
    joined_ += "\n\t\r\"\\ "[at];
    advance(2);
    return;
  }
  const auto digits = text_.substr(at_ + 2, 4);
  std::uint32_t code = 0;
  const auto* end = std::from_chars(digits.begin(), digits.end(), code, 16).ptr;
  if (peek(1) != 'u' || end - digits.begin() != 4 || code >= 0xd800) {
    throw Uncommon{};
  }
  append_character(joined_, code);
  advance(6);
}

}  // namespace belay::inline document
