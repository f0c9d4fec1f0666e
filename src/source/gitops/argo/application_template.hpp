#pragma once

#include <span>
#include <vector>

#include "document/node.hpp"
#include "source/render/render_tools.hpp"

namespace belay::source {

// Fills in the parameters in every key and string of `pattern`, once for each set of them. The set's `spec` says
// whether these are Go templates, which helm runs, or plain `{{name}}` tags.
std::vector<Node> fill_template(const Node& pattern, std::span<const Node> parameter_sets, const Node& spec,
                                RenderTools& tools);

// The Application for each set of parameters. `own_template` is the generator's, and null if it has none.
std::vector<Node> fill_applications(const Node& application_set, const Node& own_template,
                                    std::span<const Node> parameter_sets, RenderTools& tools);

// Runs each Go template with each set of parameters, with the functions that an ApplicationSet has, in one run of helm.
// The result is indexed by set of parameters, then by template. `options` are the set's goTemplateOptions.
std::vector<std::vector<std::string>> run_go_templates(std::span<const std::string> templates,
                                                       std::span<const Node> parameter_sets, const Node& options,
                                                       RenderTools& tools);

}  // namespace belay::source
