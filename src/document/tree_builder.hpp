#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

namespace belay::inline document {

// Builds nodes from a parser's events, with one stack for all open maps and one for all open lists.
class TreeBuilder {
public:
  explicit TreeBuilder(std::size_t input_size);

  // The same Text for a string that was seen lately, which halves the memory of a typical tree.
  Text share(std::string_view text);

  std::size_t depth() const { return open_.size(); }
  bool wants_key() const { return !open_.empty() && open_.back().is_map && !open_.back().has_key; }

  void key(Text key, Position position);
  // Goes under the last key, at the end of the open list, or else becomes the root.
  void add(Node value);
  // Sets every key of `map` in the open map.
  void merge(const Node& map);

  void open(Node::Kind kind, Position position);
  // The list or map, which is yet to be added. Of two equal keys the last wins.
  Node close();

  Node take_root() { return std::exchange(root_, {}); }

private:
  struct Frame {
    bool is_map = false;
    bool has_key = false;
    std::size_t first = 0;  // on its stack
    Position position;
    Position key_position;
  };

  std::vector<Text> recent_;
  std::vector<Frame> open_;
  std::vector<Entry> entries_;
  std::vector<Node> items_;
  Node root_;
};

// The cause of a ParseError for input past limits::nesting.
std::string nested_too_deep();

}  // namespace belay::inline document
