#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "document/path.hpp"

namespace belay::inline document {

// Calls `visit(key, before, after)` for the keys of `after`, then for those that only `before` has, until it returns
// true. A side that lacks the key gives null.
bool any_key_of_either(const Node& before, const Node& after,
                       const std::function<bool(std::string_view, const Node&, const Node&)>& visit);

// The deepest places at which two values differ. Lists of different lengths differ as a whole.
std::vector<Path> differences(const Node& left, const Node& right);

// A list or map with each child replaced by `rewrite(key, child)`; an item's key is empty. A scalar stays as it is.
Node with_children(const Node& node, const std::function<Node(std::string_view, const Node&)>& rewrite);

// Calls `visit(path, value, map)` for each entry at any depth, and enters the values for which it returns true.
// `path` is where `node` stands, and is the same again afterwards.
void for_each_entry(const Node& node, Path& path,
                    const std::function<bool(const Path&, const Node&, const Node&)>& visit);

// With every string in it rewritten.
Node with_texts(const Node& node, const std::function<std::string(std::string_view)>& rewrite);
// The same for keys too, and a string may become any value. A key that changes replaces one of its new name.
Node with_keys_and_texts(const Node& node, const std::function<Text(const Text&)>& rewrite_key,
                         const std::function<Node(std::string_view)>& rewrite);

}  // namespace belay::inline document
