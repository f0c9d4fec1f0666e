#pragma once

#include <string>
#include <vector>

#include "plan/ladder.hpp"
#include "report/view.hpp"

// What the text and Markdown views of a ladder have in common. The strings hold input as it came, so a view escapes
// them.
namespace belay::report {

// "Safe ladder for db/events (MongoDB, 3 members): 4 rungs, 2 rolls, no outage"
std::string ladder_heading(const plan::Ladder& ladder, bool verbose);

// The version tables, or the rungs' titles if there are none. The text is already escaped.
std::string ladder_picture(const plan::Ladder& ladder, const View& view);

// The planner's caveats in words, then the ladder's other notes.
std::vector<std::string> ladder_notes(const plan::Ladder& ladder);

// A sentence, and a command that goes with it.
struct Remark {
  std::string words;
  std::string command;
};

// What to know and do around the rungs: outages, conditions, charts, health gates and notes.
std::vector<Remark> ladder_remarks(const plan::Ladder& ladder, bool verbose);

}  // namespace belay::report
