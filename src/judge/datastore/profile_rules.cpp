#include "judge/datastore/profile_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/compare.hpp"

namespace belay::judge {
namespace {

// The two values of what a rule watches, if they differ.
std::optional<Node> watched_change(state::EvaluationScope& frame, const profile::Rule& rule) {
  auto* earlier = frame.earlier();
  if (!earlier || (rule.block.repeats() && earlier->item().value.is_null())) {
    return std::nullopt;
  }
  const auto& reading = *rule.changes;
  const auto read = [&](state::EvaluationScope& side) {
    return !reading.when || side.holds(reading.when) ? side.read(reading) : Node{};
  };
  const cel::Value before = read(*earlier);
  const cel::Value after = read(frame);
  if (before == after) {
    return std::nullopt;
  }
  if (!before.is_known() || !after.is_known()) {
    frame.subject().note(before.is_known() ? after : before);
    return std::nullopt;
  }
  const bool fires = rule.only_if_smaller ? compare_sizes(before.node(), after.node()) == -1
                                          : !is_same(before.node(), after.node(), reading.comparison);
  return fires ? std::optional(Node::list({before.node(), after.node()})) : std::nullopt;
}

Node values_of(state::EvaluationScope& frame, const profile::Rule& rule) {
  const auto of = [&](state::EvaluationScope& side) {
    std::vector<Node> all{side.known(rule.values)};
    for (const auto& field : rule.values ? std::span<const profile::FieldPath>{} : rule.paths) {
      all.push_back(side.written({&field, 1}));
    }
    return Node::take_list(all);
  };
  return rule.compares_states && frame.earlier() ? Node::list({of(*frame.earlier()), of(frame)}) : of(frame);
}

// A fact that is given as something that the condition cannot read is as good as not given.
cel::Value blaming_facts(cel::Value value, const state::Evaluator& subject) {
  for (const auto& [name, given] : subject.context().facts.entries()) {
    if (value.unknown_reason() == cel::UnknownReason::version && given.text() == value.detail() &&
        subject.model().fact(name) != nullptr) {
      return cel::Value::unknown(cel::UnknownReason::fact, name);
    }
  }
  return value;
}

void ask_rule(state::EvaluationScope& frame, const profile::Rule& rule, UnplacedFindings& drafts) {
  const auto change = rule.changes ? watched_change(frame, rule) : std::nullopt;
  if (rule.changes && !change) {
    return;
  }
  const auto fires = rule.when ? blaming_facts(rule.when->evaluate(frame), frame.subject()) : cel::Value(Node(true));
  const auto severity = *parse_severity(rule.severity);
  if (fires.unknown_reason() == cel::UnknownReason::fact ? severity == Severity::advice
                                                         : !frame.known(fires).is_true()) {
    return;
  }
  auto draft = fires.is_known()
                   ? UnplacedFinding{rule.id, severity, {}, {}, rule.message.render(frame), rule.fix.render(frame)}
                   : needs_fact(frame.subject(), fires.detail(), rule.message.render(frame));
  draft.path = frame.where(rule.paths);
  draft.values = change ? *change : values_of(frame, rule);
  draft.source = rule.source;
  if (!rule.needed_fact.empty() && (fires.is_known() || fires.detail() == rule.needed_fact)) {
    draft.need = Need{rule.needed_fact, rule.needed_value.render(frame)};
  }
  drafts.push_back(std::move(draft));
}

}  // namespace

void evaluate_rules(state::EvaluationScope& frame, std::span<const profile::Rule> rules, RuleKind asking,
                    UnplacedFindings& drafts) {
  for (const auto& rule : rules) {
    if (asking == RuleKind::all || rule.compares_states == (asking == RuleKind::of_the_change)) {
      state::for_each_frame(frame, rule.block, [&](state::EvaluationScope& own) { ask_rule(own, rule, drafts); });
    }
  }
}

UnplacedFinding needs_fact(state::Evaluator& subject, std::string_view fact, std::string_view consequence) {
  const auto& definition = *subject.model().fact(fact);
  const auto check = definition.check.render(subject.scope());
  return {.rule = "fact-needed",
          .severity = Severity::unknown,
          .values = fact,
          .message = fmt::format("{}; the manifests do not show {}", consequence, definition.about),
          .fix = fmt::format("Pass --fact {}=VALUE{}{}", fact, check.empty() ? "" : ". To find it out: ", check),
          .need = Need{std::string(fact)}};
}

void report_gaps(state::Evaluator& subject, UnplacedFindings& drafts) {
  // Copied, since rendering a message may note further gaps.
  for (const auto& gap : std::vector(subject.gaps().begin(), subject.gaps().end())) {
    if (gap.unknown_reason() == cel::UnknownReason::fact) {
      drafts.push_back(needs_fact(subject, gap.detail(), "What happens cannot be told"));
    } else if (gap.unknown_reason() == cel::UnknownReason::error) {
      drafts.push_back(
          {.rule = "cannot-judge",
           .severity = Severity::unknown,
           .values = gap.detail(),
           .message = fmt::format("The {} profile cannot read this object: {}", subject.profile().name, gap.detail()),
           .fix = "Look for a field of the wrong type; with the CRD in the source, belay names it"});
    }
  }
}

}  // namespace belay::judge
