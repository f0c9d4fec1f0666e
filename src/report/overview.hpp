#pragma once

#include <string>

#include "document/node.hpp"
#include "report/view.hpp"

// The views of `show`, drawn from its JSON (show/overview.hpp, with `subcharts` added).
namespace belay::report {

std::string overview_text(const Node& overview, const View& view);
std::string overview_markdown(const Node& overview);

}  // namespace belay::report
