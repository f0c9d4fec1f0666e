#include "document/diff.hpp"

#include "base/lists.hpp"
#include "document/key_index.hpp"

namespace belay::inline document {
namespace {

void add_differences(const Node& left, const Node& right, const Path& path, std::vector<Path>& found) {
  if (left == right) {
    return;
  }
  if (left.is_map() && right.is_map()) {
    any_key_of_either(right, left, [&](std::string_view key, const Node& of_right, const Node& of_left) {
      add_differences(of_left, of_right, path.key(key), found);
      return false;
    });
  } else if (left.is_list() && right.is_list() && left.items().size() == right.items().size()) {
    for (std::size_t i = 0; i < left.items().size(); ++i) {
      add_differences(left.item(i), right.item(i), path.index(i), found);
    }
  } else {
    found.push_back(path);
  }
}

}  // namespace

bool any_key_of_either(const Node& before, const Node& after,
                       const std::function<bool(std::string_view, const Node&, const Node&)>& visit) {
  const KeyIndex in_before(before);
  const KeyIndex in_after(after);
  for (const auto& [key, value] : after.entries()) {
    if (const auto* earlier = in_before.find(key); visit(key, earlier ? *earlier : Node(), value)) {
      return true;
    }
  }
  return std::ranges::any_of(before.entries(), [&](const Entry& entry) {
    return !in_after.find(entry.key) && visit(entry.key, entry.value, {});
  });
}

std::vector<Path> differences(const Node& left, const Node& right) {
  std::vector<Path> found;
  add_differences(left, right, {}, found);
  return found;
}

Node with_children(const Node& node, const std::function<Node(std::string_view, const Node&)>& rewrite) {
  if (node.is_list()) {
    return Node::list(mapped(node.items(), [&](const Node& item) { return rewrite({}, item); })).at(node.position());
  }
  const auto rewritten = [&](const Entry& entry) { return Entry{entry.key, rewrite(entry.key, entry.value)}; };
  return node.is_map() ? Node::map(mapped(node.entries(), rewritten)).at(node.position()) : node;
}

void for_each_entry(const Node& node, Path& path,
                    const std::function<bool(const Path&, const Node&, const Node&)>& visit) {
  for (std::size_t i = 0; i < node.items().size(); ++i) {
    path.push({.kind = Path::Step::Kind::index, .index = i});
    for_each_entry(node.item(i), path, visit);
    path.pop();
  }
  for (const auto& [key, value] : node.entries()) {
    path.push({.key = std::string(key.view())});
    if (visit(path, value, node)) {
      for_each_entry(value, path, visit);
    }
    path.pop();
  }
}

Node with_texts(const Node& node, const std::function<std::string(std::string_view)>& rewrite) {
  if (node.is_string()) {
    return Node(rewrite(node.text())).at(node.position());
  }
  return with_children(node, [&](std::string_view /*key*/, const Node& child) { return with_texts(child, rewrite); });
}

Node with_keys_and_texts(const Node& node, const std::function<Text(const Text&)>& rewrite_key,
                         const std::function<Node(std::string_view)>& rewrite) {
  if (node.is_string()) {
    return rewrite(node.text()).at(node.position());
  }
  auto result = with_children(node, [&](std::string_view /*key*/, const Node& child) {
    return with_keys_and_texts(child, rewrite_key, rewrite);
  });
  for (const auto& entry : node.entries()) {
    if (const auto name = rewrite_key(entry.key); !name.equals(entry.key)) {
      result = result.without(entry.key).with(name, result[entry.key]);
    }
  }
  return result.at(node.position());
}

}  // namespace belay::inline document
