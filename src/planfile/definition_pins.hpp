#pragma once

#include <string_view>
#include <vector>

#include "document/edit.hpp"
#include "source/source.hpp"

namespace belay::planfile {

// The edits that put chart values into the HelmRelease or Application of a file, wherever they outrank its others.
// Throws an Error if the file does not hold that object as it is deployed.
std::vector<Edit> pins_in_definition(const helm::ValuesField& field, const Node& values, std::string_view bytes,
                                     std::string_view file);

}  // namespace belay::planfile
