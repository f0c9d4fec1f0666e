#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "document/path.hpp"

namespace belay::inline document {

// The deepest places at which two values differ. Lists of different lengths differ as a whole.
std::vector<Path> differences(const Node& left, const Node& right);

// With every string in it rewritten.
Node with_texts(const Node& node, const std::function<std::string(std::string_view)>& rewrite);
// The same for keys too, and a string may become any value. Of two keys that become one, the later wins.
Node with_keys_and_texts(const Node& node, const std::function<Text(const Text&)>& rewrite_key,
                         const std::function<Node(std::string_view)>& rewrite);

}  // namespace belay::inline document
