#pragma once

#include <map>
#include <string>
#include <vector>

#include "source/render/render_tools.hpp"
#include "source/tree/tree.hpp"

namespace belay::source {

// Is among a release's values in place of a file that does not exist, which matters only if the release is installed.
constexpr std::string_view missing_file_key = "belayMissingFile";

struct HelmfileBuild {
  std::string file;
  std::string environment;
  Paths inputs;
  std::map<std::string, std::string> variables;  // environment variables to give it
};

// What `helmfile build` prints: a document for each helmfile, whose `source` is its path from the folder of `file`.
// Unless the options allow exec, it runs confined to a copy of the tree. Throws an Error that names the cause.
const std::vector<Document>& run_helmfile_build(const Tree& tree, const HelmfileBuild& build, RenderTools& tools);

}  // namespace belay::source
