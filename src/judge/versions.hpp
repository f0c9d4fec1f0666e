#pragma once

#include "judge/draft.hpp"
#include "judge/options.hpp"
#include "state/subject.hpp"

// What a catalogue says of versions, in one state and between two.
namespace belay {

void check_operator_version(const Operator& running, const Options& options, Drafts& drafts);
void check_operator_step(const Operator& before, const Operator& after, Drafts& drafts);

void check_knobs(Subject& subject, const Options& options, Drafts& drafts);
void check_knob_steps(Subject& subject, const Options& options, Drafts& drafts);

}  // namespace belay
