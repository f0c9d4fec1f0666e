#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "document/tree_builder.hpp"

namespace belay::inline document {

struct QuickDocument {
  Node root;
  std::string_view head;  // the marker and comments above it
  std::uint32_t lines = 0;
};

// Reads one document that keeps to the YAML which tools write: block lists and maps, scalars of every style, and
// brackets on one line. It is several times quicker than libyaml, which alone takes a fifth of the time that a diff
// may. Gives nothing for any other text, so libyaml decides what is valid and words every error.
std::optional<QuickDocument> read_quickly(std::string_view text, std::uint32_t first_line, TreeBuilder& tree);

}  // namespace belay::inline document
