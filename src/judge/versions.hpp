#pragma once

#include "judge/unplaced_finding.hpp"
#include "rules/options.hpp"
#include "state/evaluator.hpp"

// What a catalogue says of versions, in one state and between two.
namespace belay::judge {

void check_operator_version(const state::Operator& running, const Options& options, UnplacedFindings& findings);
void check_operator_step(const state::Operator& before, const state::Operator& after, UnplacedFindings& findings);

void check_knobs(state::Evaluator& evaluator, const Options& options, UnplacedFindings& findings);
void check_knob_steps(state::Evaluator& evaluator, const Options& options, UnplacedFindings& findings);

// Whether the operator's release was imported with changes that nobody has read.
void check_release_reviewed(const state::Operator& running, UnplacedFindings& findings);

}  // namespace belay::judge
