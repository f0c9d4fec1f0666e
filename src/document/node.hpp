#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "document/shared_array.hpp"

namespace belay {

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

  std::string_view view() const { return {characters_.view().data(), characters_.view().size()}; }
  operator std::string_view() const { return view(); }
  std::uint64_t hash() const { return characters_.hash(); }

private:
  SharedArray<char> characters_;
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
  Node(Boolean value) : value_(value) {}
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool> && !std::same_as<Integer, char>)
  Node(Integer value) : value_(static_cast<std::int64_t>(value)) {}
  Node(double value) : value_(value) {}
  Node(Text value) : value_(std::move(value)) {}
  Node(std::string_view value) : value_(Text(value)) {}
  Node(const std::string& value) : value_(Text(value)) {}
  Node(const char* value) : value_(Text(value)) {}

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

  template <typename Range>
  static Node list_of(const Range& values) {
    return list(std::vector<Node>(std::begin(values), std::end(values)));
  }

  Kind kind() const;
  bool is_null() const { return value_.index() == 0; }
  bool is_string() const { return std::holds_alternative<Text>(value_); }
  bool is_list() const { return std::holds_alternative<List>(value_); }
  bool is_map() const { return std::holds_alternative<Map>(value_); }
  bool is_true() const { return boolean().value_or(false); }
  // Null, or a string, list or map with nothing in it.
  bool is_empty() const;

  std::optional<bool> boolean() const;
  // A real that is whole counts: Kubernetes reads 3.0 as 3.
  std::optional<std::int64_t> integer() const;
  std::optional<double> number() const;
  // Empty unless this is a string.
  std::string_view text() const;
  // Any scalar as it would be written, without quotes; empty for null, a list or a map.
  std::string spelling() const;

  std::span<const Node> items() const;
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
  Position position() const { return position_; }
  Node at(Position position) const&;
  Node at(Position position) &&;

  // Both ignore positions and the order of keys, and take 1 and 1.0 to be equal.
  std::uint64_t hash() const;
  bool operator==(const Node& other) const;

private:
  struct SpelledReal {
    Text spelling;
  };
  using List = SharedArray<Node>;
  using Map = SharedArray<Entry>;

  std::variant<std::monostate, bool, std::int64_t, double, SpelledReal, Text, List, Map> value_;
  Position position_;
};

struct Entry {
  Text key;
  Node value;
};

// "a number", "a list": for messages.
std::string_view describe(Node::Kind kind);

inline std::optional<bool> Node::boolean() const {
  const auto* value = std::get_if<bool>(&value_);
  return value ? std::optional(*value) : std::nullopt;
}

inline std::string_view Node::text() const {
  const auto* value = std::get_if<Text>(&value_);
  return value ? value->view() : std::string_view{};
}

inline std::span<const Node> Node::items() const {
  const auto* value = std::get_if<List>(&value_);
  return value ? value->view() : std::span<const Node>{};
}

inline std::span<const Entry> Node::entries() const {
  const auto* value = std::get_if<Map>(&value_);
  return value ? value->view() : std::span<const Entry>{};
}

}  // namespace belay

template <>
struct std::hash<belay::Node> {
  std::size_t operator()(const belay::Node& node) const { return node.hash(); }
};
