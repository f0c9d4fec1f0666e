#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/path.hpp"

namespace belay::inline document {

struct Edit {
  Path path;
  std::optional<Node> value;  // nothing removes the key or item
  std::size_t document = 0;   // among those that read_documents gives; the first is made if there is none
};

// Edits a YAML or JSON file as a person would: its comments, layout, quoting, line ends and encoding stay. The result
// is read again, and unless exactly the edited places changed, as when an anchor shares one, it throws an Error.
std::string edit_text(std::string_view bytes, std::string_view file, const std::vector<Edit>& edits);

}  // namespace belay::inline document
