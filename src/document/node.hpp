#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "document/shared_block.hpp"

namespace belay::inline document {

// Counted from 1; line 0 means that the node was computed, not read.
struct Position {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
};

// An immutable string that is cheap to copy, so a reader can share one among all its occurrences.
class Text {
public:
  Text() = default;
  Text(std::string_view text);
  Text(const std::string& text) : Text(std::string_view(text)) {}
  Text(const char* text) : Text(std::string_view(text)) {}
  Text(const Text& other) noexcept : block_(other.block_) {
    if (block_) {
      block_->share();
    }
  }
  Text(Text&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
  Text& operator=(Text other) noexcept {
    std::swap(block_, other.block_);
    return *this;
  }
  ~Text() {
    if (block_ != nullptr && block_->leave()) {
      block_->destroy<char>();
    }
  }

  std::string_view view() const { return view_of(block_); }
  operator std::string_view() const { return view(); }
  std::uint64_t hash() const { return block_ ? block_->hash() : 0; }
  bool equals(const Text& other) const {
    return block_ == other.block_ || (hash() == other.hash() && view() == other.view());
  }

private:
  friend class Node;

  static std::string_view view_of(SharedBlock* block) {
    return block ? std::string_view(block->view<char>().data(), block->view<char>().size()) : std::string_view{};
  }

  SharedBlock* block_ = nullptr;  // none if it is empty
};

struct Entry;

// A YAML or JSON value. Nodes are immutable and share their parts: copying one is cheap, an edit returns a new node,
// and a view or reference into one lasts as long as any copy of it.
//
// Reading never fails. Asking a node for what it does not have gives null or nothing, so
// `object["spec"]["image"].text()` needs no checks on the way.
class Node {
public:
  enum class Kind { null, boolean, integer, real, string, list, map };

  Node() = default;
  template <std::same_as<bool> Boolean>
  Node(Boolean value) : Node(Form::boolean, {.integer = value}) {}
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool> && !std::same_as<Integer, char>)
  Node(Integer value) : Node(Form::integer, {.integer = static_cast<std::int64_t>(value)}) {}
  Node(double value) : Node(Form::real, {.real = value}) {}
  Node(Text value) : Node(Form::string, {.block = std::exchange(value.block_, nullptr)}) {}
  Node(std::string_view value) : Node(Text(value)) {}
  Node(const std::string& value) : Node(Text(value)) {}
  Node(const char* value) : Node(Text(value)) {}

  Node(const Node& other) noexcept : value_(other.value_), tag_(other.tag_) {
    if (has_block()) {
      value_.block->share();
    }
  }
  Node(Node&& other) noexcept : value_(other.value_), tag_(std::exchange(other.tag_, Tag{})) {}
  Node& operator=(Node other) noexcept {
    std::swap(value_, other.value_);
    std::swap(tag_, other.tag_);
    return *this;
  }
  ~Node() {
    if (has_block() && value_.block->leave()) {
      destroy_block();
    }
  }

  // A real number that remembers how it was written, so that a message can say that `1.20` was read as 1.2.
  // The spelling is plain decimal or exponent notation, without a plus sign or underscores.
  static Node spelled_real(Text spelling);

  static Node list(std::vector<Node> items = {});
  // Keys keep their order and must differ.
  static Node map(std::vector<Entry> entries);
  static Node map();
  // The same, moving out of a reader's own stack.
  static Node take_list(std::span<Node> items);
  static Node take_map(std::span<Entry> entries);
  // Here keys may repeat: the last value stands in the place of the first.
  static Node take_map_keeping_last(std::span<Entry> entries);

  template <typename Range>
  static Node list_of(const Range& values) {
    return list(std::vector<Node>(std::begin(values), std::end(values)));
  }

  Kind kind() const;
  bool is_null() const { return form() == Form::null; }
  bool is_string() const { return form() == Form::string; }
  bool is_list() const { return form() == Form::list; }
  bool is_map() const { return form() == Form::map; }
  bool is_true() const { return boolean().value_or(false); }
  // Null, or a string, list or map with nothing in it.
  bool is_empty() const;

  std::optional<bool> boolean() const {
    return form() == Form::boolean ? std::optional(value_.integer != 0) : std::nullopt;
  }
  // A real that is whole counts: Kubernetes reads 3.0 as 3.
  std::optional<std::int64_t> integer() const;
  std::optional<double> number() const;
  // Empty unless this is a string.
  std::string_view text() const { return is_string() ? Text::view_of(value_.block) : std::string_view{}; }
  // Any scalar as it would be written, without quotes; empty for null, a list or a map.
  std::string spelling() const;

  std::span<const Node> items() const { return is_list() ? value_.block->view<Node>() : std::span<const Node>{}; }
  // A value that is neither a list nor null stands for a list of one.
  std::span<const Node> one_or_many() const { return is_list() || is_null() ? items() : std::span(this, 1); }
  std::span<const Entry> entries() const;
  const Node& operator[](std::string_view key) const;
  const Node& item(std::size_t index) const;
  // Tells a key that is set to null from one that is absent.
  const Node* find(std::string_view key) const;

  // These treat a node of another kind as an empty map or list.
  Node with(std::string_view key, Node value) const;
  Node without(std::string_view key) const;
  // An index past the end appends.
  Node with_item(std::size_t index, Node value) const;

  // A list or map under a key is at that key; any other node is where it starts.
  Position position() const { return {static_cast<std::uint32_t>(tag_.line), static_cast<std::uint32_t>(tag_.column)}; }
  Node at(Position position) const& { return Node(*this).at(position); }
  Node at(Position position) && {
    tag_ = Tag{position.line, position.column, tag_.form};
    return std::move(*this);
  }

  // Both ignore positions and the order of keys, and take 1 and 1.0 to be equal.
  std::uint64_t hash() const { return form() >= Form::string && has_block() ? value_.block->hash() : scalar_hash(); }
  bool operator==(const Node& other) const;

private:
  // Not a std::variant, which is half as large again, and visits out of line for every move.
  enum class Form : std::uint8_t { null, boolean, integer, real, spelled_real, string, list, map };
  union Value {
    std::int64_t integer;
    double real;
    SharedBlock* block;  // from spelled_real on
  };
  struct Tag {
    std::uint64_t line : 30;
    std::uint64_t column : 30;
    Form form : 4;
  };

  Node(Form form, Value value) : value_(value), tag_{.form = form} {}

  Form form() const { return tag_.form; }
  bool has_block() const { return form() >= Form::spelled_real && value_.block != nullptr; }
  void destroy_block() const;
  std::uint64_t scalar_hash() const;

  Value value_{};
  Tag tag_{};
};

struct Entry {
  Text key;
  Node value;
};

// "a number", "a list": for messages.
std::string_view describe(Node::Kind kind);

inline std::span<const Entry> Node::entries() const {
  return is_map() ? value_.block->view<Entry>() : std::span<const Entry>{};
}

}  // namespace belay::inline document

template <>
struct std::hash<belay::Node> {
  std::size_t operator()(const belay::Node& node) const { return node.hash(); }
};
