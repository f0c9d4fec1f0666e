#include "document/quick_yaml.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "document/encoding.hpp"
#include "document/quick_cursor.hpp"
#include "document/yaml/scalar.hpp"

namespace belay::inline document {
namespace {

// Counts the lines, and makes sure that no character is one that libyaml refuses or takes for a line break.
std::uint32_t count_common_lines(std::string_view text) {
  constexpr std::size_t stride = 64;  // a fixed count lets the compiler test them all at once
  std::uint32_t lines = 0;
  while (!text.empty()) {
    if (text.size() >= stride) {
      unsigned char feeds = 0;
      unsigned char unprintable = 0;
      for (std::size_t i = 0; i < stride; ++i) {
        feeds += static_cast<unsigned char>(text[i] == '\n');
        unprintable += static_cast<unsigned char>(static_cast<unsigned char>(text[i] - ' ') > '~' - ' ');
      }
      if (feeds == unprintable) {
        lines += feeds;
        text.remove_prefix(stride);
        continue;
      }
    }
    for (std::size_t i = 0; i < stride && !text.empty(); ++i) {
      if (text.front() >= ' ' && text.front() <= '~') {
        text.remove_prefix(1);
        continue;
      }
      const auto code = take_character(text).value_or(0);
      if (is_special_in_yaml(code) && code != '\n' && code != '\t') {
        throw Uncommon{};
      }
      lines += code == '\n' ? 1 : 0;
    }
  }
  return lines;
}

class QuickReader {
public:
  QuickReader(std::string_view text, std::uint32_t first_line, TreeBuilder& tree)
      : text_(text), cursor_(text, first_line), tree_(&tree) {}

  QuickDocument read() {
    const auto lines = count_common_lines(text_);
    if (text_.starts_with("---")) {
      cursor_.advance(3);
      expect(cursor_.ends_line());
    }
    cursor_.skip_to_content();
    const auto head = text_.substr(0, cursor_.offset());
    if (!cursor_.is_done()) {
      expect(read_collection() && cursor_.is_done());
    }
    return {tree_->take_root(), head, lines};
  }

private:
  static void expect(bool is_common) {
    if (!is_common) {
      throw Uncommon{};
    }
  }

  bool is_at_dash() const { return cursor_.peek() == '-' && cursor_.is_blank(1); }

  // With its quotes; 0 unless a key and its colon start here.
  std::size_t key_length(bool in_flow = false) const {
    auto length = cursor_.plain_length(in_flow);
    length = length == 0 ? cursor_.simple_quoted_length() : length;
    return cursor_.peek(length) == ':' && cursor_.is_blank(length + 1) ? length : 0;
  }

  void read_key(std::size_t length) {
    constexpr std::size_t longest = 1000;
    const auto position = cursor_.position();
    const auto key = cursor_.take(length);
    expect(length > 0 && length < longest);
    const bool is_quoted = key[0] == '"' || key[0] == '\'';
    expect(is_quoted || !resolve_plain(key));
    tree_->key(tree_->share(is_quoted ? key.substr(1, length - 2) : key), position);
    cursor_.advance();
  }

  void open(Node::Kind kind) {
    expect(tree_->depth() < limits::nesting);
    tree_->open(kind, cursor_.position());
  }

  // False if no block list or map starts here.
  bool read_collection() {
    const auto column = cursor_.column();
    if (is_at_dash()) {
      open(Node::Kind::list);
      while (cursor_.column() == column && is_at_dash()) {
        cursor_.advance();
        read_value(column, false);
      }
    } else if (auto length = key_length(); length != 0) {
      open(Node::Kind::map);
      for (; length != 0; length = cursor_.column() == column ? key_length() : 0) {
        read_key(length);
        read_value(column, true);
      }
      expect(cursor_.column() < column);
    } else {
      return false;
    }
    expect(cursor_.column() <= column);
    tree_->add(tree_->close());
    return true;
  }

  // From just after a dash or a key's colon to the next content that is no part of the value.
  void read_value(std::ptrdiff_t parent, bool is_under_key) {
    const auto start = cursor_.position();
    const bool is_below = cursor_.ends_line();
    if (is_below) {
      cursor_.skip_to_content();
      if (cursor_.column() < parent || (cursor_.column() == parent && !(is_under_key && is_at_dash()))) {
        tree_->add(Node().at(start));
        return;
      }
    }
    if ((is_below || !is_under_key) && read_collection()) {
      return;
    }
    const auto position = cursor_.position();
    if (const char first = cursor_.peek(); first == '|' || first == '>') {
      add_string(cursor_.take_block(parent), position);
    } else if (first == '"' || first == '\'' || first == '[' || first == '{') {
      read_flow(parent);
      expect(cursor_.ends_line());
      cursor_.skip_to_content();
    } else {
      add_plain(cursor_.take_plain(parent), position);
    }
  }

  void read_flow(std::ptrdiff_t parent) {
    const auto position = cursor_.position();
    const char first = cursor_.peek();
    if (first == '"' || first == '\'') {
      add_string(cursor_.take_quoted(parent), position);
      return;
    }
    if (first != '[' && first != '{') {
      const auto length = cursor_.plain_length(true);
      expect(length > 0);
      add_plain(cursor_.take(length), position);
      return;
    }
    const char last = first == '[' ? ']' : '}';
    open(first == '[' ? Node::Kind::list : Node::Kind::map);
    cursor_.advance();
    for (cursor_.skip_spaces(); cursor_.peek() != last; cursor_.skip_spaces()) {
      if (first == '{') {
        read_key(key_length(true));
        cursor_.skip_spaces();
      }
      read_flow(parent);
      cursor_.skip_spaces();
      expect(cursor_.peek() == ',' || cursor_.peek() == last);
      cursor_.advance(cursor_.peek() == ',' ? 1 : 0);
    }
    cursor_.advance();
    tree_->add(tree_->close());
  }

  void add_string(std::string_view text, Position position) { tree_->add(Node(tree_->share(text)).at(position)); }

  void add_plain(std::string_view text, Position position) {
    if (auto typed = resolve_plain(text)) {
      expect(std::isfinite(typed->number().value_or(0)));
      tree_->add(std::move(*typed).at(position));
    } else {
      add_string(text, position);
    }
  }

  std::string_view text_;
  QuickCursor cursor_;
  TreeBuilder* tree_;
};

}  // namespace

std::optional<QuickDocument> read_quickly(std::string_view text, std::uint32_t first_line, TreeBuilder& tree) {
  try {
    return QuickReader(text, first_line, tree).read();
  } catch (const Uncommon&) {
    tree.abandon();
    return std::nullopt;
  }
}

}  // namespace belay::inline document
