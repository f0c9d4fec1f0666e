#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/compare.hpp"
#include "judge/datastore/checks.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "judge/shown_values.hpp"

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

// One input, such as a pod template, may differ in many places. Each is patched in turn to find the next.
std::vector<Difference> every_place_in(const Difference& difference) {
  constexpr std::size_t most_places = 40;
  std::vector<Difference> places{difference};
  auto patched = difference.before;
  while (!places.back().inside.empty() && !patched.is_string() && places.size() < most_places) {
    const auto& place = places.back().inside;
    const auto& value = get(difference.after, place);
    patched = value.is_null() ? erase(patched, place) : with_value(patched, place, value);
    auto next = first_difference(patched, difference.after, difference.input->reading.comparison);
    if (!next || next->empty() || contains(places, *next, &Difference::inside)) {
      break;
    }
    places.emplace_back(difference).inside = std::move(*next);
  }
  return places;
}

// One place that differs, as a report names it.
struct Cause {
  std::string words;
  std::optional<Path> field;  // where the user made the edit, if it is in this datastore
};

// Lower for the causes that say most about what the pods will do.
int rank_of_cause(const Cause& cause) {
  if (cause.words.contains("labels")) {
    return 3;
  }
  if (cause.words.contains("annotations")) {
    return 2;
  }
  return lower_case(cause.words).contains("image") ? 0 : 1;
}

bool is_chart_version_label(const Cause& cause) {
  static const RE2 label(R"re(labels((\.| \()chart\b|\["(helm\.sh/chart|app\.kubernetes\.io/version)"\]))re");
  return RE2::PartialMatch(cause.words, label);
}

// An input's name is a path, or a few words. Everything here is about the pods, so "template.spec." says nothing.
std::string name_of_cause(const std::string& input, const std::string& inside) {
  static const RE2 pod_template(R"(^(pod )?template\.(spec|metadata)\.)");
  if (inside.empty() || inside.starts_with('[')) {
    return input + inside;
  }
  auto name = fmt::format("{}.{}", input, inside);
  if (!RE2::Replace(&name, pod_template, "") && input.contains(' ')) {
    return fmt::format("{} ({})", input, inside);
  }
  return name;
}

Cause describe_difference(state::EvaluationScope& scope, const Difference& difference) {
  const auto& reading = difference.input->reading;
  auto& now = scope.evaluator();
  auto& earlier = scope.earlier()->evaluator();
  Cause cause{reading.name, edited_place(scope, reading.paths)};
  const auto inside = difference.inside.text();
  const bool is_in_computed_list = reading.value && inside.starts_with('[');
  if (!is_in_computed_list) {
    cause.words = name_of_cause(reading.name, inside);
    const auto exact = scope.where(reading.paths) / difference.inside;
    if (cause.field && !inside.empty() && earlier.at(exact) != now.at(exact)) {
      cause.field = exact;
    }
    const auto name = inside.empty() ? reading.name : fmt::format("{}.{}", reading.name, inside);
    if (const auto values =
            old_and_new(name, get(difference.before, difference.inside), get(difference.after, difference.inside))) {
      cause.words += " " + *values;
      return cause;
    }
  }
  // The input's own values cannot be shown, but perhaps those of the field behind it can.
  if (!cause.field || (!is_in_computed_list && !inside.empty())) {
    return cause;
  }
  const auto field = cause.field->text();
  if (const auto values = old_and_new(field, earlier.at(*cause.field), now.at(*cause.field))) {
    cause.words += field.ends_with(reading.name) ? " " + *values : fmt::format(" ({} {})", field, *values);
  }
  return cause;
}

// Every place that differs, the weightiest first.
std::vector<Cause> describe_causes(const state::WorkloadInstance& group, std::span<const Difference> differences) {
  std::vector<Cause> causes;
  for (const auto& difference : differences) {
    const auto& reading = difference.input->reading;
    // What only comes or goes with a switch is explained by the switch.
    const bool follows_a_switch = reading.when && !causes.empty() && !edited_place(*group.scope, reading.paths) &&
                                  (difference.before.is_null() || difference.after.is_null());
    if (follows_a_switch) {
      continue;
    }
    for (const auto& place : every_place_in(difference)) {
      if (auto cause = describe_difference(*group.scope, place); !contains(causes, cause.words, &Cause::words)) {
        causes.push_back(std::move(cause));
      }
    }
  }
  std::ranges::stable_sort(causes, {}, rank_of_cause);
  return causes;
}

// A finding that names the differences, and points at the weightiest that was edited.
UnplacedFinding about(const state::WorkloadInstance& group, std::span<const Difference> differences,
                      std::string_view lead) {
  std::vector<Node> values{group.name};
  std::optional<Path> place;
  for (const auto& difference : differences) {
    const auto& reading = difference.input->reading;
    values.push_back(Node::list({reading.name, difference.before, difference.after}));
    if (!place) {
      place = edited_place(*group.scope, reading.paths);
    }
  }
  const auto causes = describe_causes(group, differences);
  const auto edited = std::ranges::find_if(causes, [](const Cause& cause) { return cause.field.has_value(); });
  const auto& first = *differences.front().input;
  UnplacedFinding finding{.path = place ? *place : group.scope->where(first.reading.paths),
                          .values = Node::take_list(values),
                          .message = fmt::format("{}{}", lead, join(mapped(causes, &Cause::words), ", ")),
                          .source = first.source.empty() ? group.workload->source : first.source};
  if (edited != causes.end()) {
    finding.cause = edited->field;
  }
  if (std::ranges::all_of(causes, is_chart_version_label)) {
    finding.message += ". The only cause is a label that holds the chart's version";
    finding.fix =
        "To avoid such restarts, keep version labels off the pod template, in the chart or with a post-renderer";
  }
  return finding;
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
                        edited_place(*after.scope, members.paths).value_or(after.scope->where(members.paths)),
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
  if (finding.fix.empty()) {
    finding.fix = "Apply it when a restart suits you";
  }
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
    finding.cause = possible.cause;
    finding.values = possible.values;
    finding.source = possible.source;
  }
  return std::nullopt;
}

}  // namespace belay::judge
