#pragma once

#include <span>
#include <string>

#include "report/json.hpp"
#include "report/view.hpp"
#include "rules/finding.hpp"

// The views of a Report, and the parts of them that other views use.
namespace belay::report {

std::string report_text(const Report& report, const View& view);
std::string report_markdown(const Report& report, const View& view);
void write_report_json(const Report& report, const Sink& sink);

// The findings alone, worst first and grouped. Each part starts with an empty line.
std::string findings_text(std::span<const Finding> findings, const View& view);
std::string findings_markdown(std::span<const Finding> findings, const View& view, std::size_t most_bytes);
// As a list.
void write_findings_json(std::span<const Finding> findings, JsonWriter& json);

Colour colour_of(Verdict verdict);

}  // namespace belay::report
