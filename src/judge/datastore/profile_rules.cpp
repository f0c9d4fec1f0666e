#include "judge/datastore/profile_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/compare.hpp"

namespace belay::judge {
namespace {

// The two values of what a rule watches, if they differ.
std::optional<Node> watched_change(state::EvaluationScope& scope, const profile::Rule& rule) {
  auto* earlier = scope.earlier();
  if (!earlier || (rule.block.repeats() && earlier->item().value.is_null())) {
    return std::nullopt;
  }
  const auto& reading = *rule.changes;
  const auto read = [&](state::EvaluationScope& side) {
    return !reading.when || side.holds(reading.when) ? side.read(reading) : Node{};
  };
  const cel::Value before = read(*earlier);
  const cel::Value after = read(scope);
  if (before == after) {
    return std::nullopt;
  }
  if (!before.is_known() || !after.is_known()) {
    scope.evaluator().note(before.is_known() ? after : before);
    return std::nullopt;
  }
  const bool fires = rule.only_if_smaller ? compare_sizes(before.node(), after.node()) == -1
                                          : !is_same(before.node(), after.node(), reading.comparison);
  return fires ? std::optional(Node::list({before.node(), after.node()})) : std::nullopt;
}

Node values_of(state::EvaluationScope& scope, const profile::Rule& rule) {
  const auto of = [&](state::EvaluationScope& side) {
    if (rule.values) {
      return Node::list({side.known(rule.values)});
    }
    std::vector<Node> all{Node()};  // the null is part of change ids
    for (const auto& field : rule.paths) {
      all.push_back(side.written({&field, 1}));
    }
    return Node::take_list(all);
  };
  return rule.compares_states && scope.earlier() ? Node::list({of(*scope.earlier()), of(scope)}) : of(scope);
}

// A fact that is given as something that the condition cannot read is as good as not given.
cel::Value as_missing_fact(cel::Value value, const state::Evaluator& evaluator) {
  for (const auto& [name, given] : evaluator.context().facts.entries()) {
    if (value.unknown_reason() == cel::UnknownReason::version && given.text() == value.detail() &&
        evaluator.model().fact(name) != nullptr) {
      return cel::Value::unknown(cel::UnknownReason::fact, name);
    }
  }
  return value;
}

void evaluate_rule(state::EvaluationScope& scope, const profile::Rule& rule, UnplacedFindings& findings) {
  const auto change = rule.changes ? watched_change(scope, rule) : std::nullopt;
  if (rule.changes && !change) {
    return;
  }
  const auto fires =
      rule.when ? as_missing_fact(rule.when->evaluate(scope), scope.evaluator()) : cel::Value(Node(true));

  if (fires.unknown_reason() == cel::UnknownReason::fact) {
    if (rule.severity == Severity::advice) {
      return;  // advice is not worth asking for a fact
    }
  } else if (!scope.known(fires).is_true()) {  // any other unknown is noted for report_gaps
    return;
  }
  auto finding =
      fires.is_known()
          ? UnplacedFinding{rule.id, rule.severity, {}, {}, rule.message.render(scope), rule.fix.render(scope)}
          : needs_fact(scope.evaluator(), fires.detail(), rule.message.render(scope));
  finding.path = scope.where(rule.paths);
  if (rule.compares_states && rule.paths.size() > 1 && scope.earlier()) {
    finding.cause = edited_place(scope, rule.paths);
  }
  finding.values = change ? *change : values_of(scope, rule);
  finding.source = rule.source == "engineFile" ? scope.evaluator().engine_file()["source"].spelling() : rule.source;
  if (auto fact = rule.needed_fact.render(scope); !fact.empty() && (fires.is_known() || fires.detail() == fact)) {
    finding.need = Need{std::move(fact), rule.needed_value.render(scope), rule.needed_action.render(scope)};
  }
  findings.push_back(std::move(finding));
}

// Whether another finding already says that this value is missing or unreadable: one on the operator, or on a knob.
bool is_gap_reported(state::Evaluator& evaluator, const cel::Value& gap, const UnplacedFindings& findings) {
  if (gap.unknown_reason() == cel::UnknownReason::context) {
    return gap.detail() == "operator";
  }
  if (gap.unknown_reason() != cel::UnknownReason::version) {
    return false;
  }
  for (const auto* side : {&evaluator, evaluator.earlier()}) {
    const auto* running = side ? side->run_by() : nullptr;
    if (running != nullptr && running->release == nullptr && running->variable["version"].spelling() == gap.detail()) {
      return true;
    }
  }
  // The version of a knob that cannot be read is null, which has no text to look for.
  return std::ranges::any_of(findings, [&](const UnplacedFinding& finding) {
    return finding.rule == "version-unknown" ? finding.message.contains(gap.detail())
                                             : finding.is_above_advice() && finding.values == Node(gap.detail());
  });
}

}  // namespace

void evaluate_rules(state::EvaluationScope& scope, std::span<const profile::Rule> rules, RuleKind kind,
                    UnplacedFindings& findings) {
  for (const auto& rule : rules) {
    if (kind == RuleKind::all || rule.compares_states == (kind == RuleKind::of_the_change)) {
      state::for_each_scope(scope, rule.block,
                            [&](state::EvaluationScope& own) { evaluate_rule(own, rule, findings); });
    }
  }
}

std::optional<Path> edited_place(state::EvaluationScope& scope, std::span<const profile::FieldPath> fields) {
  for (const auto& field : fields) {
    const auto before = scope.earlier()->written({&field, 1});
    const auto after = scope.written({&field, 1});
    if (const auto inside = first_difference(before, after, profile::Comparison::value)) {
      return field.is_pattern ? scope.where({&field, 1}) : scope.where({&field, 1}) / *inside;
    }
  }
  return std::nullopt;
}

UnplacedFinding needs_fact(state::Evaluator& evaluator, std::string_view fact, std::string_view consequence) {
  const auto& definition = *evaluator.model().fact(fact);
  const auto check = definition.check.render(evaluator.scope());
  return {.rule = "fact-needed",
          .values = fact,
          .message = fmt::format("{}; the manifests do not show {}", consequence, definition.about),
          .fix = fmt::format("Pass --fact {}=VALUE{}{}", fact, check.empty() ? "" : ". To find it out: ", check),
          .need = Need{std::string(fact)}};
}

void report_gaps(state::Evaluator& evaluator, UnplacedFindings& findings) {
  // Copied, since rendering a message may note further gaps.
  for (const auto& gap : std::vector(evaluator.gaps().begin(), evaluator.gaps().end())) {
    if (gap.unknown_reason() == cel::UnknownReason::fact) {
      findings.push_back(needs_fact(evaluator, gap.detail(), "belay cannot tell what happens"));
    } else if (is_gap_reported(evaluator, gap, findings)) {
      continue;
    } else if (gap.unknown_reason() == cel::UnknownReason::version) {
      findings.push_back({.rule = "cannot-judge",
                          .values = gap.detail(),
                          .message = fmt::format("The {} profile compares '{}' as a version, and cannot read it as one",
                                                 evaluator.profile().name, gap.detail()),
                          .fix = "Write the version in full, such as 5.0.1"});
    } else {
      findings.push_back(
          {.rule = "cannot-judge",
           .values = gap.detail(),
           .message = fmt::format("The {} profile cannot read this object: {}", evaluator.profile().name, gap.detail()),
           .fix = "Look for a field of the wrong type; with the CRD in the source, belay names it"});
    }
  }
}

}  // namespace belay::judge
