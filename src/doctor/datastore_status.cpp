#include "doctor/datastore_status.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "doctor/kubectl_commands.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "judge/judge.hpp"
#include "state/workloads.hpp"

namespace belay::doctor {
namespace {

Names names_from(state::EvaluationScope& frame, const profile::OptionalExpression& expression) {
  const auto value = frame.known(expression);
  Names names;
  for (const auto& item : value.is_list() ? value.items() : std::span(&value, 1)) {
    if (!item.text().empty()) {
      add_once(names, std::string(item.text()));
    }
  }
  return names;
}

void read_health(state::Evaluator& subject, DatastoreStatus& patient) {
  const auto groups = state::workloads_of(subject);
  for (const auto& group : groups) {
    patient.members[group.name] += group.members;
  }
  const auto& object = subject.object();
  const auto& settled = subject.model().settled;
  auto& frame = subject.scope();
  patient.is_running = state::count_members(groups) > 0 && !is_deleted(object);
  if (object["status"].is_empty()) {
    return;
  }
  patient.is_settled = patient.is_running && frame.holds(settled.ready);
  if (frame.holds(settled.failed)) {
    patient.failure = settled.message.render(frame);
  }
}

void read_schedules(state::EvaluationScope& frame, DatastoreStatus& patient) {
  if (auto schedules = names_from(frame, patient.recipe->schedules); !schedules.empty()) {
    append(patient.schedules, std::move(schedules));
    patient.backup_request = frame.known(patient.recipe->backup_request);
  }
}

void read_backups(state::EvaluationScope& frame, const Inventory& inventory, DatastoreStatus& patient) {
  const auto& recipe = *patient.recipe;
  if (recipe.schedule_kind.empty()) {
    read_schedules(frame, patient);
  }
  for (const auto* schedule : inventory.all(recipe.backup_group, recipe.schedule_kind, patient.object->ns())) {
    state::EvaluationScope own(frame.evaluator(), recipe.backup, &frame, {schedule->root()});
    read_schedules(own, patient);
  }
  for (const auto* backup : inventory.all(recipe.backup_group, recipe.backup_kind, patient.object->ns())) {
    state::EvaluationScope own(frame.evaluator(), recipe.backup, &frame, {backup->root()});
    if (own.holds(recipe.backup_when)) {
      patient.last_backup = std::max(patient.last_backup, time_in(own.known(recipe.backup_finished)));
    }
  }
}

void follow_recipe(state::Evaluator& subject, Depth depth, DatastoreStatus& patient) {
  const auto& recipe = *patient.recipe;
  state::EvaluationScope frame(subject, recipe.block, &subject.scope());
  judge::UnplacedFindings drafts;
  judge::evaluate_rules(frame, recipe.checks, judge::RuleKind::all, drafts);
  for (const auto& draft : drafts) {
    const auto [owner, path] = subject.owner_of(draft.path);
    patient.findings.push_back(draft.placed(*owner, path));
  }
  patient.credentials = names_from(frame, recipe.credentials);
  if (depth == Depth::live) {
    patient.needs = names_from(frame, recipe.needs);
    patient.leftovers = names_from(frame, recipe.leftovers);
    patient.certificates = names_from(frame, recipe.certificates);
    patient.certificate_names = names_from(frame, recipe.certificate_names);
    patient.ca_copies = names_from(frame, recipe.ca_copies);
    patient.before_reissue = recipe.before_reissue.render(frame);
    read_backups(frame, *subject.context().inventory, patient);
  }
}

}  // namespace

DatastoreStatus read_status(const state::Datastore& datastore, const state::State& state, const DoctorProfiles& recipes,
                            const Options& options, Depth depth) {
  const auto recipe = recipes.find(datastore.model);
  DatastoreStatus patient{datastore.object, datastore.run_by, recipe == recipes.end() ? nullptr : &recipe->second};
  state::Evaluator subject(datastore,
                           {.inventory = &state.inventory(), .facts = Facts(options.facts).of(*datastore.object)});
  if (depth == Depth::live) {
    read_health(subject, patient);
  }
  if (patient.recipe) {
    follow_recipe(subject, depth, patient);
  }
  // Nothing is settled that could not be read whole. The judge reports the other kinds of gap.
  const auto gaps = subject.gaps();
  const auto fault = std::ranges::find(gaps, cel::UnknownReason::error, &cel::Value::unknown_reason);
  if (fault != gaps.end() && depth == Depth::live) {
    patient.is_settled = false;
    patient.findings.push_back(found("cannot-judge", Severity::unknown, *patient.object,
                                     "It could not be examined in full: " + std::string(fault->detail()),
                                     "Look for a field of the wrong type"));
  }
  return patient;
}

}  // namespace belay::doctor
