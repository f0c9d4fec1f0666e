#pragma once

#include "judge/unplaced_finding.hpp"
#include "rules/options.hpp"
#include "state/evaluator.hpp"

// What a catalogue says of versions, in one state and between two.
namespace belay::judge {

void check_operator_version(const state::Operator& running, const Options& options, UnplacedFindings& drafts);
void check_operator_step(const state::Operator& before, const state::Operator& after, UnplacedFindings& drafts);

void check_knobs(state::Evaluator& subject, const Options& options, UnplacedFindings& drafts);
void check_knob_steps(state::Evaluator& subject, const Options& options, UnplacedFindings& drafts);

}  // namespace belay::judge
