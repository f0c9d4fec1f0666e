#pragma once

#include <optional>
#include <span>

#include "judge/unplaced_finding.hpp"
#include "state/evaluator.hpp"

// The rules that a profile writes out itself.
namespace belay::judge {

enum class RuleKind { of_the_state, of_the_change, all };

void evaluate_rules(state::EvaluationScope& scope, std::span<const profile::Rule> rules, RuleKind kind,
                    UnplacedFindings& findings);

// The first place under these fields that the user edited.
std::optional<Path> edited_place(state::EvaluationScope& scope, std::span<const profile::FieldPath> fields);

// That `consequence` depends on a fact which nobody has given.
UnplacedFinding needs_fact(state::Evaluator& evaluator, std::string_view fact, std::string_view consequence);

// What the evaluator's conditions could not evaluate, where no other finding says so.
void report_gaps(state::Evaluator& evaluator, UnplacedFindings& findings);

}  // namespace belay::judge
