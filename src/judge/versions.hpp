#pragma once

#include "judge/unplaced_finding.hpp"
#include "rules/options.hpp"
#include "state/evaluator.hpp"

// What a catalogue says of versions, in one state and between two.
namespace belay {

void check_operator_version(const Operator& running, const Options& options, Drafts& drafts);
void check_operator_step(const Operator& before, const Operator& after, Drafts& drafts);

void check_knobs(Subject& subject, const Options& options, Drafts& drafts);
void check_knob_steps(Subject& subject, const Options& options, Drafts& drafts);

}  // namespace belay
