#include "judge/datastore/restarts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/compare.hpp"
#include "judge/datastore/profile_rules.hpp"

namespace belay::judge {
namespace {

// An input that differs, or may.
struct Difference {
  const profile::Input* input = nullptr;
  Node before;
  Node after;
  Path inside;       // where in the value
  std::string fact;  // if it depends on one
};

// An input on one side: its value if it counts there, and why that may not be known.
struct Sample {
  Node value;
  cel::Value unknown;
  bool has_value = true;
};

Sample sample(state::EvaluationScope& scope, const profile::ValueSpec& reading) {
  const auto counts = reading.when ? reading.when->evaluate(scope) : cel::Value(Node(true));
  if (counts.is_known() && !counts.is_true()) {
    return {};
  }
  auto value = scope.read(reading);
  if (!value.is_known()) {
    return {.unknown = std::move(value), .has_value = false};
  }
  return {value.node(), counts.is_known() ? cel::Value{} : counts};
}

Difference with_unknown(state::EvaluationScope& scope, Difference difference, const cel::Value& unknown) {
  if (unknown.unknown_reason() == cel::UnknownReason::fact) {
    difference.fact = unknown.detail();
  } else if (!unknown.is_known()) {
    scope.evaluator().note(unknown);
  }
  return difference;
}

std::optional<Difference> difference_by_condition(state::EvaluationScope& scope, const profile::Input& input) {
  const auto& reading = input.reading;
  const auto counts = reading.when ? reading.when->evaluate(scope) : cel::Value(Node(true));
  if (counts.is_known() && !counts.is_true()) {
    return std::nullopt;
  }
  const auto differs = input.differs->evaluate(scope);
  if (differs.is_known() && !differs.is_true()) {
    return std::nullopt;  // without reading the paths, which may run over every workload
  }
  Difference difference{&input, scope.earlier()->written(reading.paths), scope.written(reading.paths)};
  const bool may_differ = differs.unknown_reason() == cel::UnknownReason::fact ||
                          (!differs.is_known() && difference.before != difference.after);
  if (!differs.is_true() && !may_differ) {
    scope.known(differs);
    return std::nullopt;
  }
  return with_unknown(scope, std::move(difference), differs.is_known() ? counts : differs);
}

// Where a value cannot be worked out, any edit to the fields that go into it is taken to change it.
bool any_path_edited(state::EvaluationScope& scope, const profile::ValueSpec& reading) {
  return std::ranges::any_of(reading.paths, [&](const profile::FieldPath& field) {
    return !is_same(scope.earlier()->written({&field, 1}), scope.written({&field, 1}));
  });
}

std::optional<Difference> difference_in(state::EvaluationScope& scope, const profile::Input& input,
                                        UnplacedFindings& findings) {
  if (input.differs) {
    return difference_by_condition(scope, input);
  }
  const auto& reading = input.reading;
  const auto before = sample(*scope.earlier(), reading);
  auto after = sample(scope, reading);
  const auto& unknown = after.unknown.is_known() ? before.unknown : after.unknown;
  if (!before.has_value || !after.has_value) {
    if (unknown.unknown_reason() == cel::UnknownReason::error) {
      scope.evaluator().note(unknown);
    }
    const bool may_differ = before.unknown != after.unknown || any_path_edited(scope, reading);
    return may_differ ? std::optional(with_unknown(scope, {&input, before.value, after.value}, unknown)) : std::nullopt;
  }
  if (before.value == after.value) {
    return std::nullopt;
  }
  if (input.removal_ignored) {
    const auto kept = with_removals_undone(before.value, after.value);
    if (!is_same(kept, after.value, reading.comparison)) {
      findings.push_back({"edit-ignored", Severity::advice, scope.where(reading.paths),
                          Node::list({before.value, after.value}),
                          fmt::format("What is removed from {} stays on the pods", reading.name),
                          "Remove it from the workload by hand, which restarts its pods", input.source});
    }
    after.value = kept;
  }
  auto inside = first_difference(before.value, after.value, reading.comparison);
  return inside ? std::optional(with_unknown(scope, {&input, before.value, after.value, std::move(*inside)}, unknown))
                : std::nullopt;
}

// Settings and environment variables may hold passwords, so only values that cannot be one are quoted.
bool may_be_shown(std::string_view name, const Node& value) {
  const auto last = lower_case(name.substr(name.rfind('.') + 1));
  const bool is_plain_field = last == "cpu" || last == "memory" || last.ends_with("image") || last.ends_with("version");
  return value.is_null() || (is_plain_field && value.spelling().size() < 200 && !value.spelling().empty());
}

std::string describe_difference(const Difference& difference) {
  const auto& reading = difference.input->reading;
  const auto inside = difference.inside.text();
  if (reading.value && inside.starts_with('[')) {  // a place in a list that the profile made up
    return reading.name;
  }
  auto name = reading.name + (inside.empty() || inside.starts_with('[') ? "" : ".") + inside;
  const auto& before = get(difference.before, difference.inside);
  const auto& after = get(difference.after, difference.inside);
  if (before == after || !may_be_shown(name, before) || !may_be_shown(name, after)) {
    return name;
  }
  const auto was = Image::parse(before.spelling());
  const auto is = Image::parse(after.spelling());
  if (was.repository == is.repository && was.tag != is.tag && !was.tag.empty() && !is.tag.empty()) {
    return fmt::format("{} {} → {}", name, was.tag, is.tag);
  }
  return fmt::format("{} {} → {}", name, before.is_null() ? "unset" : before.spelling(),
                     after.is_null() ? "unset" : after.spelling());
}

// The first of a reading's fields that the user edited.
std::optional<Path> edited_place(state::EvaluationScope& scope, const profile::ValueSpec& reading) {
  for (const auto& field : reading.paths) {
    const auto before = scope.earlier()->written({&field, 1});
    const auto after = scope.written({&field, 1});
    if (const auto inside = first_difference(before, after, profile::Comparison::value)) {
      return field.is_pattern ? scope.where({&field, 1}) : scope.where({&field, 1}) / *inside;
    }
  }
  return std::nullopt;
}

// A finding that names the differences, and points at the first that was edited.
UnplacedFinding about(const state::WorkloadInstance& group, std::span<const Difference> differences,
                      std::string_view lead) {
  std::vector<std::string> words;
  std::vector<Node> values{group.name};
  std::optional<Path> place;
  for (const auto& difference : differences) {
    const auto& reading = difference.input->reading;
    const auto edited = edited_place(*group.scope, reading);
    // What only comes or goes with a switch is explained by the switch.
    const bool follows_a_switch =
        !edited && reading.when && !words.empty() && (difference.before.is_null() || difference.after.is_null());
    if (auto text = describe_difference(difference);
        !follows_a_switch && std::ranges::find(words, text) == words.end()) {
      words.push_back(std::move(text));
    }
    values.push_back(Node::list({reading.name, difference.before, difference.after}));
    if (!place) {
      place = edited;
    }
  }
  const auto& first = *differences.front().input;
  return {.path = place ? *place : group.scope->where(first.reading.paths),
          .values = Node::take_list(values),
          .message = fmt::format("{}{}", lead, join(words, ", ")),
          .source = first.source.empty() ? group.workload->source : first.source};
}

bool is_outage(const state::WorkloadInstance& group) {
  return group.workload->outage ? group.scope->holds(group.workload->outage) : group.members <= 1;
}

void report_stop(const state::WorkloadInstance& before, const state::WorkloadInstance& after,
                 UnplacedFindings& findings) {
  const auto& members = after.workload->members;
  const bool is_unreadable = after.scope->known(after.scope->read(members)).is_string();
  if (!is_unreadable && is_outage(after)) {
    findings.push_back({"outage", Severity::disruptive,
                        edited_place(*after.scope, members).value_or(after.scope->where(members.paths)),
                        Node::list({after.name, before.members}),
                        fmt::format("{} stops, so the datastore is unavailable until it is started again", after.name),
                        "Keep it running, or accept the outage", after.workload->source});
  }
}

Restart report_restart(const state::WorkloadInstance& before, const state::WorkloadInstance& after,
                       std::span<const Difference> causes, UnplacedFindings& findings) {
  auto& scope = *after.scope;
  const bool stops_all =
      std::ranges::any_of(causes, [&](const auto& cause) { return scope.holds(cause.input->outage); });
  Restart restart{.workload = after.name,
                  .members = std::min(before.members, after.members),
                  .order = stops_all ? "all at once" : after.workload->order.render(scope),
                  .outage = stops_all || is_outage(after)};
  for (const auto& cause : causes) {
    restart.inputs.push_back(cause.input->reading.name);
  }
  auto finding = about(after, causes, after.name + " restarts: ");
  finding.rule = "restart";
  finding.severity = Severity::disruptive;
  finding.fix = "Apply it when a restart suits you";
  findings.push_back(finding);
  if (restart.outage) {
    finding.rule = "outage";
    finding.message = stops_all
                          ? fmt::format("Every member of {} is stopped for this change", after.name)
                          : fmt::format("With {}, the datastore is unavailable while {} restarts",
                                        count_of(static_cast<std::size_t>(restart.members), "member"), after.name);
    finding.fix = stops_all ? "Plan for the downtime" : "Add members first, or plan for the downtime";
    findings.push_back(std::move(finding));
  }
  return restart;
}

}  // namespace

std::optional<Restart> predict_restart(const state::WorkloadInstance& before, const state::WorkloadInstance& after,
                                       UnplacedFindings& findings) {
  if (before.members == 0 || after.members == 0) {
    if (before.members > 0) {
      report_stop(before, after, findings);
    }
    return std::nullopt;
  }
  auto& scope = *after.scope;
  std::vector<Difference> causes;
  std::vector<Difference> held;
  std::vector<Difference> uncertain;
  for (const auto& input : after.workload->inputs) {
    if (auto difference = difference_in(scope, input, findings)) {
      const bool is_held = scope.holds(after.workload->held) || scope.holds(input.held);
      auto& certain = difference->fact.empty() ? causes : uncertain;
      (is_held ? held : certain).push_back(std::move(*difference));
    }
  }
  if (!held.empty()) {
    auto& finding =
        findings.emplace_back(about(after, held, after.name + " is held back, and keeps running without: "));
    finding.rule = "edit-deferred";
    finding.holds_roll = true;
    finding.severity = Severity::advice;
    finding.fix = "Restart its pods, or lift the hold, when it suits you";
  }
  if (!causes.empty()) {
    return report_restart(before, after, causes, findings);  // whatever the doubtful inputs do
  }
  if (!uncertain.empty()) {
    const auto possible = about(after, uncertain, after.name + " may restart for ");
    auto& finding = findings.emplace_back(needs_fact(scope.evaluator(), uncertain.front().fact, possible.message));
    finding.path = possible.path;
    finding.values = possible.values;
    finding.source = possible.source;
  }
  return std::nullopt;
}

}  // namespace belay::judge
