#pragma once

#include <string>

#include "apply/result.hpp"
#include "plan/saved_plan.hpp"
#include "report/json.hpp"
#include "report/view.hpp"

// The views of `apply` and `wait`.
namespace belay::report {

// A saved ladder that is about to be applied from rung `first`.
std::string saved_ladder_text(const plan::SavedPlan& plan, std::size_t first, const Style& style);

// What a gate is waiting for, in one line without its line feed.
std::string health_line(const apply::HealthStatus& status);

std::string apply_result_text(const apply::ApplyResult& result, const View& view);
void write_apply_result_json(const apply::ApplyResult& result, const Sink& sink);

}  // namespace belay::report
