#pragma once

#include <span>

#include "judge/unplaced_finding.hpp"
#include "state/evaluator.hpp"

// The rules that a profile writes out itself.
namespace belay {

enum class Asking { of_the_state, of_the_change, all };

void ask_rules(Frame& frame, std::span<const Rule> rules, Asking asking, Drafts& drafts);

// That `consequence` hangs on a fact which nobody has given.
Draft needs_fact(Subject& subject, std::string_view fact, std::string_view consequence);

// What the subject's conditions could not evaluate, where no other finding says so.
void report_gaps(Subject& subject, Drafts& drafts);

}  // namespace belay
