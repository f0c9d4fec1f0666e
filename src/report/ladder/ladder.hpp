#pragma once

#include <string>

#include "plan/ladder.hpp"
#include "report/json.hpp"
#include "report/view.hpp"

// The views of a Ladder.
namespace belay::report {

std::string ladder_text(const plan::Ladder& ladder, const View& view);
std::string ladder_markdown(const plan::Ladder& ladder, const View& view);
void write_ladder_json(const plan::Ladder& ladder, const Sink& sink);

}  // namespace belay::report
