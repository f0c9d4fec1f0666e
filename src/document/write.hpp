#pragma once

#include <string>

#include "document/node.hpp"

namespace belay::inline document {

// Block-style YAML that Helm, kubectl and read_document all read back as the same value. Ends with a line feed.
std::string to_yaml(const Node& node);

// JSON on one line.
std::string to_json(const Node& node);

// JSON indented by two spaces. Ends with a line feed.
std::string to_pretty_json(const Node& node);

}  // namespace belay::inline document
