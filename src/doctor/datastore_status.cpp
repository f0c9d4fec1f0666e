#include "doctor/datastore_status.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "doctor/times.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "k8s/live.hpp"
#include "state/workloads.hpp"

namespace belay::doctor {
namespace {

Names names_from(state::EvaluationScope& scope, const profile::OptionalExpression& expression) {
  const auto value = scope.known(expression);
  Names names;
  for (const auto& item : value.is_list() ? value.items() : std::span(&value, 1)) {
    if (!item.text().empty()) {
      add_once(names, std::string(item.text()));
    }
  }
  return names;
}

void evaluate_health(state::Evaluator& evaluator, DatastoreStatus& status) {
  const auto groups = state::workloads_of(evaluator);
  for (const auto& group : groups) {
    status.members[group.name] += group.members;
  }
  const auto& object = evaluator.object();
  status.is_running = state::count_members(groups) > 0 && !is_being_deleted(object);
  if (!object.is_live() && object["status"].is_empty()) {
    return;
  }
  status.health = state::health_of(evaluator, groups);
  status.is_settled = status.is_running && !object["status"].is_empty() && status.health.is_ready.value_or(false);
  status.gate = evaluator.model().settled.gate.render(evaluator.scope());
}

void read_schedules(state::EvaluationScope& scope, DatastoreStatus& status) {
  if (auto schedules = names_from(scope, status.section->schedules); !schedules.empty()) {
    append(status.schedules, std::move(schedules));
    status.backup_request = scope.known(status.section->backup_request);
  }
}

void read_backups(state::EvaluationScope& scope, const Inventory& inventory, DatastoreStatus& status) {
  const auto& section = *status.section;
  if (section.schedule_kind.empty()) {
    read_schedules(scope, status);
  }
  for (const auto* schedule : inventory.all(section.backup_group, section.schedule_kind, status.object->ns())) {
    state::EvaluationScope own(scope.evaluator(), section.backup, &scope, {schedule->root()});
    read_schedules(own, status);
  }
  for (const auto& finished : state::good_backup_times(scope.evaluator())) {
    status.last_backup = std::max(status.last_backup, time_in(finished));
  }
}

void evaluate_doctor_section(state::Evaluator& evaluator, Depth depth, DatastoreStatus& status) {
  const auto& section = *status.section;
  state::EvaluationScope scope(evaluator, section.block, &evaluator.scope());
  judge::UnplacedFindings drafts;
  judge::evaluate_rules(scope, section.checks, judge::RuleKind::all, drafts);
  for (const auto& draft : drafts) {
    const auto [owner, path] = evaluator.owner_of(draft.path);
    status.findings.push_back(draft.placed(*owner, path));
  }
  status.credentials = names_from(scope, section.credentials);
  if (depth == Depth::live) {
    status.needs = names_from(scope, section.needs);
    status.leftovers = names_from(scope, section.leftovers);
    status.certificates = names_from(scope, section.certificates);
    status.certificate_names = names_from(scope, section.certificate_names);
    status.ca_copies = names_from(scope, section.ca_copies);
    status.before_reissue = section.before_reissue.render(scope);
    read_backups(scope, *evaluator.context().inventory, status);
  }
}

}  // namespace

DatastoreStatus evaluate_status(const state::Datastore& datastore, const state::State& state, const Options& options,
                                Depth depth) {
  const auto& doctor = datastore.model->doctor;
  DatastoreStatus status{datastore.object, datastore.run_by, doctor ? &*doctor : nullptr};
  state::Evaluator evaluator(datastore,
                             {.inventory = &state.inventory(), .facts = Facts(options.facts).of(*datastore.object)});
  if (depth == Depth::live) {
    evaluate_health(evaluator, status);
  }
  if (status.section) {
    evaluate_doctor_section(evaluator, depth, status);
  }
  // A datastore whose profile failed to evaluate does not count as settled. The judge reports other unknowns.
  const auto gaps = evaluator.gaps();
  const auto fault = std::ranges::find(gaps, cel::UnknownReason::error, &cel::Value::unknown_reason);
  if (fault != gaps.end() && depth == Depth::live) {
    status.is_settled = false;
    status.findings.push_back(Finding{.rule = "cannot-judge",
                                      .message = "It could not be examined in full: " + std::string(fault->detail()),
                                      .fix = "Look for a field of the wrong type"}
                                  .at(*status.object));
  }
  return status;
}

}  // namespace belay::doctor
