#pragma once

#include <string>

#include "source/render/render_tools.hpp"
#include "source/tree/tree.hpp"

namespace belay::source {

// The files that decide what the chart in a folder renders, those of its file:// dependencies included.
Paths chart_inputs(const Tree& tree, const std::string& folder);

// Changes with any of those, and not with where the chart lies.
std::string chart_digest(const Tree& tree, const std::string& folder);

// A private copy of the chart, with the dependencies that its charts/ lacks. It is made once for each content.
const BuiltChart& build_chart(const Tree& tree, const std::string& folder, RenderTools& tools);

// The same with every file of the folder, and made anew.
BuiltChart write_whole_chart(const Tree& tree, const std::string& folder, RenderTools& tools);

}  // namespace belay::source
