#pragma once

#include <string>

#include "apply/result.hpp"
#include "plan/saved_plan.hpp"
#include "report/json.hpp"
#include "report/view.hpp"

// The views of `apply` and `wait`.
namespace belay::report {

// A saved ladder that is about to be climbed from rung `first`.
std::string route_text(const plan::SavedPlan& plan, std::size_t first, const Style& style);

// What a gate is waiting for, in one line without its line feed.
std::string sighting_line(const apply::HealthStatus& sighting);

std::string outcome_text(const apply::ApplyResult& outcome, const View& view);
void write_outcome_json(const apply::ApplyResult& outcome, const Sink& sink);

}  // namespace belay::report
