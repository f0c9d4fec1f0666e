#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "doctor/pod_problem.hpp"
#include "k8s/live.hpp"
#include "k8s/pod.hpp"

namespace belay::doctor {
namespace {

constexpr Seconds time_to_act = 5 * minute;      // for an operator, on a new spec
constexpr Seconds time_to_settle = 30 * minute;  // after the last change among the pods
constexpr Seconds stable_run = 10 * minute;      // as for the kubelet, which then forgets a crash loop

// How long ago the datastore was made or edited, or one of its pods came or changed its readiness.
Seconds time_at_rest(const DatastoreStatus& datastore, Seconds now) {
  auto rest = std::min(age_of(*datastore.object, now), now - last_write_to(*datastore.object, "spec").value_or(0));
  for (const auto* pod : datastore.health.members.pods) {
    const auto& changed = condition_of(pod->root(), "Ready")["lastTransitionTime"];
    rest = std::min(rest, changed.is_null() ? age_of(*pod, now) : since(changed, now));
  }
  return rest;
}

std::string operator_log_advice(const DatastoreStatus& datastore) {
  if (datastore.run_by == nullptr) {
    return "See its events, and that a controller watches its namespace: " + kubectl("describe", *datastore.object);
  }
  const auto& workload = *datastore.run_by->object;
  return fmt::format("See what its operator says: kubectl -n {} logs {}/{}", shell_quote(workload.ns()),
                     lower_case(workload.kind()), shell_quote(workload.name()));
}

void check_lag(const NamespaceView& view, const DatastoreStatus& datastore, Diagnosis& diagnosis) {
  const auto& object = *datastore.object;
  const auto& pods = datastore.health.members.pods;
  const auto faults = state::operator_faults(datastore.run_by, view.state->inventory());
  const bool is_dated = last_write_to(object, "spec").has_value();
  const bool is_overdue = time_at_rest(datastore, view.now) >= time_to_act;
  // Some operators move the generation on only when their roll has ended.
  const bool may_be_rolling =
      !is_overdue && (!std::ranges::all_of(pods, [](const Object* pod) { return is_pod_ready(*pod); }) ||
                      std::ranges::any_of(pods, [&](const Object* pod) { return age_of(*pod, view.now) < minute; }));
  if (may_be_rolling || (is_dated && !is_overdue)) {
    return;
  }
  const bool is_certain = is_dated || !faults.empty();
  auto words = faults;
  words.insert(words.begin(), datastore.health.lag);
  diagnosis.add("datastore-behind", is_certain ? Severity::disruptive : Severity::unknown, object,
                fmt::format("The last edit of {} has not been carried out: {}{}", object.name(), join(words, "; "),
                            is_certain ? "" : ". An export shows for how long only with --show-managed-fields"),
                operator_log_advice(datastore), Path::parse("status.observedGeneration"));
}

void check_readiness(const NamespaceView& view, const DatastoreStatus& datastore, Diagnosis& diagnosis) {
  const auto& object = *datastore.object;
  const auto& [workloads, pods] = datastore.health.members;
  const auto ready = std::ranges::count_if(pods, [](const Object* pod) { return is_pod_ready(*pod); });
  const bool has_faulty_pod =
      std::ranges::any_of(pods, [&](const Object* pod) { return problem_of(*pod, view.now).has_value(); });
  const auto rest = time_at_rest(datastore, view.now);
  if (object["status"].is_empty()) {
    // An export may have had its statuses taken out, but then the operator's is gone too.
    const bool shows_statuses = object.origin().from_cluster ||
                                (datastore.run_by != nullptr && !(*datastore.run_by->object)["status"].is_empty());
    if (shows_statuses && workloads.empty() && pods.empty() && rest >= time_to_act) {
      diagnosis.add("datastore-not-ready", Severity::disruptive, object,
                    fmt::format("{} has no status and no pods after {}: no operator has acted on it", object.name(),
                                duration_text(rest)),
                    operator_log_advice(datastore));
    }
    return;
  }
  // A pod with a fault has a finding of its own, which says it all unless an operator's whole datastore is down.
  const bool is_down = has_faulty_pod && ready == 0 && is_custom_group(object.group());
  if (!is_down && (has_faulty_pod || rest < time_to_settle)) {
    return;
  }
  std::int64_t wanted = 0;
  for (const auto& [name, members] : datastore.members) {
    wanted += members;
  }
  const auto& hint = datastore.health.hint;
  diagnosis.add(
      "datastore-not-ready", Severity::disruptive, object,
      fmt::format("{} does not become ready: {} of {} pods are, and this is not true: {}{}{}", object.name(), ready,
                  std::max<std::int64_t>(wanted, std::ssize(pods)), datastore.gate, hint.empty() ? "" : ". ", hint),
      operator_log_advice(datastore), Path().key("status"));
}

void check_restarts(const Object& pod, bool is_behind, Diagnosis& diagnosis) {
  const auto now = diagnosis.now;
  constexpr std::int64_t many = 3;
  const auto restarted = restarted_container(pod);
  const auto finished = restarted ? time_in(restarted->last_exit["finishedAt"]) : std::nullopt;
  if (!finished) {
    return;
  }
  const auto last_run = since(restarted->last_exit["startedAt"], *finished);
  const bool is_looping = last_run < stable_run && now - *finished < stable_run;
  const bool is_hourly = restarted->restarts >= std::max(many, age_of(pod, now) / hour) && now - *finished < hour;
  if (!is_looping && !is_hourly) {
    return;
  }
  const bool counts = is_behind || restarted->restarts >= many;
  diagnosis.add("operator-down", counts ? Severity::disruptive : Severity::advice, pod,
                fmt::format("The operator does not keep running: its {}, after a run of {} s. One that lacks a "
                            "right or a CRD does that while its pod says ready",
                            restarted->text(), last_run),
                "See why: " + inspect_command(pod, {.container = std::string(restarted->name)}));
}

}  // namespace

void check_health(const NamespaceView& view, Diagnosis& diagnosis) {
  for (const auto& datastore : view.datastores) {
    const auto& object = *datastore.object;
    const auto& health = datastore.health;
    if (is_being_deleted(object)) {
      continue;
    }
    if (const auto& restore = health.failed_restore) {
      diagnosis.add(
          "restore-failed", Severity::blocked, *restore->object,
          fmt::format("The restore {} failed, so {} may be empty or hold other data than was meant: {}",
                      restore->object->name(), object.name(), restore->message),
          "Fix the cause and restore again. If the data is as it should be: " + kubectl("delete", *restore->object),
          Path().key("status"));
    }
    if (health.failure) {
      diagnosis.add(
          "datastore-failed", Severity::blocked, object,
          fmt::format("{} reports a failure, and takes no further change: {}", object.name(), *health.failure),
          "Fix the cause, or revert the last edit: " + kubectl("edit", object), Path().key("status"));
    } else if (!health.is_waiting && !health.lag.empty()) {
      check_lag(view, datastore, diagnosis);
    } else if (!health.is_waiting && datastore.is_running && !health.is_ready.value_or(true)) {
      check_readiness(view, datastore, diagnosis);
    }
  }
}

void check_operator(const state::State& state, const state::Operator& running, bool is_behind, Diagnosis& diagnosis) {
  for (const auto* pod : state::pods_of(*running.object, state.inventory())) {
    if (const auto problem = problem_of(*pod, diagnosis.now)) {
      diagnosis.add("operator-down", Severity::disruptive, *pod,
                    fmt::format("Pod {} of the operator is down: {}", pod->name(), problem->cause),
                    "See why: " + inspect_command(*pod, *problem));
    } else {
      check_restarts(*pod, is_behind, diagnosis);
    }
  }
}

}  // namespace belay::doctor
