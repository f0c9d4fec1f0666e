#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "document/node.hpp"

// The typing of YAML scalars that Helm and kubectl share, which is close to YAML 1.1.
namespace belay::inline document {

// What an unquoted scalar stands for; nothing if it is a string. `.inf` and `.nan` give a real that is not finite.
std::optional<Node> resolve_plain(std::string_view text);

// The string that a boolean or a number becomes as a key: `on` gives "true" and `1.20` gives "1.2".
std::string key_spelling(const Node& scalar);

}  // namespace belay::inline document
