#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/edit.hpp"
#include "helm/cli.hpp"
#include "plan/ladder.hpp"

// One rung as edits to the user's own files.
namespace belay::planfile {

// One edit for each value of `wanted` that `values` does not have. Both stand at `under`.
std::vector<Edit> edits_to_set(const Node& values, const Node& wanted, const Path& under = {});
// The edits that turn one document into the other.
std::vector<Edit> edits_to_become(const Node& now, const Node& wanted);

// The pins that hold the operators and datastores of one of TO's manifest files at the rung.
std::vector<Edit> pins_at(const plan::Rung& rung, std::string_view bytes, std::string_view file);

// The edits that put chart values into the HelmRelease or Application of a file, wherever they outrank its others.
// Throws an Error if the file does not hold that object as it is deployed.
std::vector<Edit> pins_in_definition(const helm::ValuesField& field, const Node& values, std::string_view bytes,
                                     std::string_view file);

// A manifest file of FROM as it reads after the rung. Objects that the rung creates are added if `is_whole`.
std::string manifests_after(const plan::Rung& rung, std::string_view bytes, std::string_view file, bool is_whole);

}  // namespace belay::planfile
