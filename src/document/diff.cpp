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
  return with_keys_and_texts(node, std::identity(), rewrite);
}

Node with_keys_and_texts(const Node& node, const std::function<Text(const Text&)>& rewrite_key,
                         const std::function<Node(std::string_view)>& rewrite) {
  if (node.is_string()) {
    return rewrite(node.text()).at(node.position());
  }
  std::vector<Node> items;
  std::vector<Entry> entries;
  for (const auto& item : node.items()) {
    items.push_back(with_keys_and_texts(item, rewrite_key, rewrite));
  }
  bool has_new_key = false;
  for (const auto& [key, value] : node.entries()) {
    const auto name = rewrite_key(key);
    has_new_key = has_new_key || !name.equals(key);
    if (has_new_key) {
      std::erase_if(entries, [&](const Entry& entry) { return entry.key.equals(name); });
    }
    entries.push_back({name, with_keys_and_texts(value, rewrite_key, rewrite)});
  }
  if (items.empty() && entries.empty()) {
    return node;
  }
  return (node.is_list() ? Node::take_list(items) : Node::take_map(entries)).at(node.position());
}

}  // namespace belay::inline document
