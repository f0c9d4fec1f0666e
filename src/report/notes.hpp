#pragma once

#include <span>
#include <string>
#include <vector>

#include "notes/callout.hpp"
#include "report/view.hpp"

// The views of `notes`. A chart has one callout as it comes, and one for the subcharts that it leaves switched off.
namespace belay::report {

std::string callouts_text(std::span<const notes::Callout> callouts, const View& view);
std::string callouts_markdown(std::span<const notes::Callout> callouts);
Node callouts_json(std::span<const notes::Callout> callouts);

// What the text and Markdown views both say, a sentence or list item each.
std::vector<std::string> callout_statements(std::span<const notes::Callout> callouts);

}  // namespace belay::report
