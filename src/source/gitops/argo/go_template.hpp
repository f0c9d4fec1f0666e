#pragma once

#include <span>
#include <string>
#include <vector>

#include "document/node.hpp"
#include "source/render/render_tools.hpp"

namespace belay::source {

// Runs each Go template with each set of parameters, with the functions that an ApplicationSet has, in one run of helm.
// The result is indexed by set of parameters, then by template. `options` are the set's goTemplateOptions.
std::vector<std::vector<std::string>> run_go_templates(std::span<const std::string> templates,
                                                       std::span<const Node> parameter_sets, const Node& options,
                                                       RenderTools& tools);

}  // namespace belay::source
