#include "document/diff.hpp"

#include "document/key_index.hpp"

namespace belay::inline document {
namespace {

void add_differences(const Node& left, const Node& right, const Path& path, std::vector<Path>& found) {
  if (left == right) {
    return;
  }
  if (left.is_map() && right.is_map()) {
    const KeyIndex in_left(left);
    const KeyIndex in_right(right);
    for (const auto& [key, value] : left.entries()) {
      const auto* other = in_right.find(key);
      add_differences(value, other ? *other : Node(), path.key(key), found);
    }
    for (const auto& [key, value] : right.entries()) {
      if (!in_left.find(key) && !value.is_null()) {
        found.push_back(path.key(key));
      }
    }
  } else if (left.is_list() && right.is_list() && left.items().size() == right.items().size()) {
    for (std::size_t i = 0; i < left.items().size(); ++i) {
      add_differences(left.item(i), right.item(i), path.index(i), found);
    }
  } else {
    found.push_back(path);
  }
}

}  // namespace

std::vector<Path> differences(const Node& left, const Node& right) {
  std::vector<Path> found;
  add_differences(left, right, {}, found);
  return found;
}

Node with_texts(const Node& node, const std::function<std::string(std::string_view)>& rewrite) {
  if (node.is_string()) {
    return Node(rewrite(node.text())).at(node.position());
  }
  std::vector<Node> items;
  std::vector<Entry> entries;
  for (const auto& item : node.items()) {
    items.push_back(with_texts(item, rewrite));
  }
  for (const auto& [key, value] : node.entries()) {
    entries.push_back({key, with_texts(value, rewrite)});
  }
  if (items.empty() && entries.empty()) {
    return node;
  }
  return (node.is_list() ? Node::take_list(items) : Node::take_map(entries)).at(node.position());
}

}  // namespace belay::inline document
