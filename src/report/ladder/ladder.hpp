#pragma once

#include <string>

#include "plan/ladder.hpp"
#include "report/json.hpp"
#include "report/view.hpp"

// The views of a Ladder.
namespace belay {

std::string ladder_text(const Ladder& ladder, const View& view);
std::string ladder_markdown(const Ladder& ladder, const View& view);
void write_ladder_json(const Ladder& ladder, const Sink& sink);

}  // namespace belay
