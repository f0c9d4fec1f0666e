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

// What release notes must say, a sentence or list item each. Advice on the chart and values of each step is optional.
std::vector<std::string> callout_statements(std::span<const notes::Callout> callouts);

}  // namespace belay::report
