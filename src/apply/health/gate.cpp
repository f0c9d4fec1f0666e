#include "apply/health/gate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "apply/statefulset/edits.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"
#include "k8s/pod.hpp"
#include "state/health.hpp"

namespace belay::apply {
namespace {

std::int64_t count_in(const Object& object, std::string_view key) {
  return object["status"][key].integer().value_or(0);
}

// Why a pod will not start by itself; empty if it may.
std::string fault_of(const Object& pod) {
  const auto stuck = stuck_container(pod);
  if (!stuck) {
    return {};
  }
  const auto& last = stuck->last_exit;
  return fmt::format(
      "container {} is in {}: {}{}", stuck->name, stuck->reason, stuck->message,
      last.is_null() ? "" : fmt::format(" (last {}, exit {})", last["reason"].text(), last["exitCode"].spelling()));
}

// The pods of a StatefulSet that should exist and do not, in words.
std::string missing_pods_of(const Object& workload, const std::vector<const Object*>& pods) {
  constexpr std::size_t most = 3;
  std::vector<std::string> names;
  for (std::int64_t i = 0; is_stateful_set(workload) && i < replicas_of(workload) && names.size() < most; ++i) {
    if (auto name = fmt::format("{}-{}", workload.name(), first_ordinal_of(workload) + i);
        !contains(pods, name, &Object::name)) {
      names.push_back(std::move(name));
    }
  }
  return names.empty() ? "" : fmt::format(", and waits for {}", listing(names));
}

bool is_up_to_date(const Object& pod, const Object& set, std::string_view outdated_annotation) {
  return outdated_annotation.empty() ? pod.label("controller-revision-hash") == set["status"]["updateRevision"].text()
                                     : pod["metadata"]["annotations"][outdated_annotation].is_null();
}

std::string why_unready(const Object& pod) {
  if (const auto unplaced = condition_of(pod.root(), "PodScheduled")["message"].text(); !unplaced.empty()) {
    return fmt::format("has no node: {}", unplaced);
  }
  const auto restarted = restarted_container(pod);
  return restarted ? "is not ready, and its " + restarted->text() : "is not ready";
}

class HealthInspector {
public:
  HealthInspector(const state::State& state, const HealthGoal& goal, const std::optional<SnapshotTime>& time)
      : state_(&state), goal_(&goal), time_(time) {}

  void inspect(const Object& wanted) {
    const auto* object = state_->inventory().find(wanted.id());
    if (!object) {
      add_reason(NotReadyReason::Kind::moving, wanted, "does not exist");
    } else if (const auto* datastore = state_->as_datastore(object); datastore && !goal_->is_midway) {
      inspect_datastore(*datastore);
    } else if (is_claim(*object)) {
      inspect_claim(*object);
    } else if (is_crd(*object) && !is_condition_true(object->root(), "Established")) {
      add_reason(NotReadyReason::Kind::moving, *object, "is not established");
    } else {
      inspect_workload(*object);
    }
  }

  void expect(const ObjectEdit& edit, bool is_written) {
    const auto* live = state_->inventory().find(edit.object().id());
    const auto unmet = live ? first_unmet(edit, *live) : std::nullopt;
    if (is_written && unmet) {
      add_reason(NotReadyReason::Kind::reverted, *live,
                 fmt::format("{} was changed again after the rung set it", unmet->text()),
                 "An operator does that when it cannot carry a change out: read its log and the resource's events");
    } else if (!is_written && !is_written_to(edit, live)) {
      add_reason(NotReadyReason::Kind::moving, edit.object(),
                 "the rung has not landed" + (unmet ? fmt::format(": {} differs", unmet->text()) : ""));
    } else if (live && is_claim(*live)) {
      inspect_claim(*live);
    }
  }

  HealthStatus take() {
    std::ranges::stable_sort(status_.reasons, std::greater{},
                             [](const NotReadyReason& reason) { return std::pair(reason.kind, !reason.is_queued); });
    return std::move(status_);
  }

private:
  void add_reason(NotReadyReason::Kind kind, const Object& object, std::string message, std::string fix = {}) {
    status_.reasons.push_back({kind, title_of(object), std::move(message), std::move(fix)});
  }

  void track_changes(const Object& object, const Node& more = {}) {
    status_.activity += Node::list({object["metadata"]["uid"], object["metadata"]["generation"], more}).hash();
  }

  void inspect_datastore(const state::Datastore& datastore) {
    const auto& object = *datastore.object;
    state::Evaluator evaluator(datastore, {&state_->inventory()});
    const auto groups = state::workloads_of(evaluator);
    const auto health = state::health_of(evaluator, groups);
    track_changes(object);
    if (datastore.run_by) {
      inspect_operator(*datastore.run_by, !health.lag.empty());
    }
    for (const auto* workload : health.members.workloads) {
      inspect_workload(*workload, datastore.model->settled.outdated_annotation);
    }
    inspect_members(object, groups, health.members);
    if (const auto& restore = health.failed_restore) {
      add_reason(NotReadyReason::Kind::failed, *restore->object,
                 fmt::format("the restore into {} failed: {}", object.name(), restore->message),
                 fmt::format("Restore again, or if the data is as it should be: kubectl delete {} -n {} {}",
                             lower_case(restore->object->kind()), shell_quote(object.ns()),
                             shell_quote(restore->object->name())));
    }
    if (is_being_deleted(object)) {
      add_reason(NotReadyReason::Kind::failed, object, "is being deleted");
    } else if (health.failure) {
      add_reason(NotReadyReason::Kind::failed, object, "its operator reports a failure: " + *health.failure);
    } else if (datastore.model->settled.ready && !health.is_ready.value_or(false)) {
      add_reason(health.is_waiting ? NotReadyReason::Kind::waiting : NotReadyReason::Kind::moving, object,
                 why_unsettled(evaluator, health), health.hint);
    }
  }

  std::string why_unsettled(state::Evaluator& evaluator, const state::Health& health) const {
    std::vector<std::string> words;
    if (!health.lag.empty()) {
      words.push_back(health.lag);
      append(words, state::operator_faults(evaluator.run_by(), state_->inventory()));
    }
    words.push_back(fmt::format("{}not yet true: {}", health.is_waiting ? "its operator waits for a person, so " : "",
                                evaluator.model().settled.gate.render(evaluator.scope())));
    if (!health.is_ready && !evaluator.gaps().empty()) {
      words.push_back(fmt::format("its health is unknown: {}", evaluator.gaps().back().detail()));
    }
    return join(words, "; ");
  }

  void inspect_operator(const state::Operator& running, bool is_behind) {
    const auto& workload = *running.object;
    inspect_workload(workload);
    if (goal_->needs_operator && replicas_of(workload) == 0 && checked_operators_.insert(&workload).second) {
      add_reason(NotReadyReason::Kind::stuck, workload, "is scaled to zero, so nothing would carry an edit out");
    }
    for (const auto* pod : state::pods_of(workload, state_->inventory())) {
      if (time_ && is_pod_ready(*pod) && !is_being_deleted(*pod) && checked_operators_.insert(pod).second) {
        if (auto reason = doubt_about_operator(*state_, running, *pod, is_behind, *time_)) {
          status_.reasons.push_back(std::move(*reason));
        }
      }
    }
  }

  void inspect_members(const Object& object, const std::vector<state::WorkloadInstance>& groups,
                       const state::Members& members) {
    for (const auto* pod : members.pods) {
      if (!inspected_.contains(pod)) {
        inspect_pod(*pod, true);
        count(*pod, true);
        ++status_.pods;
      }
    }
    const auto& inventory = state_->inventory();
    for (const auto* pod : inventory.all("", "Pod", object.ns())) {
      const auto set = pod->name().substr(0, pod->name().rfind('-'));
      if (contains(groups, set, &state::WorkloadInstance::name) && !pod->label("controller-revision-hash").empty() &&
          inventory.find({"apps", "StatefulSet", object.ns(), set}) == nullptr) {
        add_reason(NotReadyReason::Kind::moving, *pod, "has no StatefulSet");
      }
    }
    if (members.workloads.empty() && members.pods.empty() && state::count_members(groups) > 0) {
      add_reason(NotReadyReason::Kind::moving, object, "has no members yet");
    }
  }

  void count(const Object& pod, bool is_current) {
    status_.ready += is_pod_ready(pod) && !is_being_deleted(pod) ? 1 : 0;
    status_.outdated += is_current ? 0 : 1;
  }

  void inspect_workload(const Object& workload, std::string_view outdated_annotation = {}) {
    const bool is_set = is_stateful_set(workload);
    if ((!is_set && !workload.is("apps", "Deployment")) || !inspected_.insert(&workload).second) {
      return;
    }
    const auto& newest = workload["status"]["updateRevision"];
    track_changes(workload, newest);
    const bool is_operator = state_->as_operator(&workload) != nullptr;
    const auto own = state::pods_of(workload, state_->inventory());
    for (const auto* pod : own) {
      const bool is_current = !is_set || is_up_to_date(*pod, workload, outdated_annotation);
      inspect_pod(*pod, is_current || may_lag(*pod, workload));
      if (!is_operator) {
        count(*pod, is_current);
      }
    }
    const auto pods = std::ssize(own);
    const auto wanted = replicas_of(workload);
    status_.pods += is_operator ? 0 : static_cast<std::size_t>(std::max<std::int64_t>(pods, wanted));
    if (count_in(workload, "observedGeneration") < workload["metadata"]["generation"].integer().value_or(0)) {
      add_reason(NotReadyReason::Kind::moving, workload, "its controller has not seen the newest spec");
    } else if (pods != wanted) {
      const auto refusal = condition_of(workload.root(), "ReplicaFailure")["message"].text();
      add_reason(refusal.empty() ? NotReadyReason::Kind::moving : NotReadyReason::Kind::stuck, workload,
                 fmt::format("has {} instead of {}{}{}{}", count_of(own.size(), "pod"), wanted,
                             missing_pods_of(workload, own), refusal.empty() ? "" : ": ", refusal));
    } else if (!is_set &&
               (count_in(workload, "updatedReplicas") != wanted || count_in(workload, "replicas") != wanted)) {
      add_reason(NotReadyReason::Kind::moving, workload, "still has pods of an older revision");
    } else if (workload["spec"]["minReadySeconds"].integer() > 0 && count_in(workload, "availableReplicas") < wanted) {
      add_reason(NotReadyReason::Kind::moving, workload, "has a pod that has not been ready for its minReadySeconds");
    }
  }

  // A partition that the user set keeps pods on an old revision on purpose. One that an operator set is an unfinished
  // roll.
  bool may_lag(const Object& pod, const Object& set) const {
    return goal_->is_midway ||
           (state_->as_datastore(&set) != nullptr && replica_index(set, pod.name()) < partition_of(set));
  }

  void inspect_claim(const Object& claim) {
    const auto& status = claim["status"];
    const auto& capacity = status["capacity"]["storage"];
    track_changes(claim, size_asked_by(claim.root()));
    if (!inspected_.insert(&claim).second || capacity.is_null() || !exceeds(size_asked_by(claim.root()), capacity)) {
      return;
    }
    const auto sizes = fmt::format("has {} of {}", capacity.spelling(), size_asked_by(claim.root()).spelling());
    const auto& error = condition_of(
        claim.root(), is_condition_true(claim.root(), "NodeResizeError") ? "NodeResizeError" : "ControllerResizeError");
    const auto cause = error.is_null() ? "" : fmt::format(": {}", error["message"].text());
    if (status["allocatedResourceStatuses"]["storage"].text().ends_with("Infeasible")) {
      add_reason(NotReadyReason::Kind::stuck, claim, fmt::format("{}, and its driver cannot grow it{}", sizes, cause),
                 "Lower the PVC's request to a size that the driver can give, and plan again");
    } else if (!is_condition_true(claim.root(), "FileSystemResizePending")) {
      add_reason(NotReadyReason::Kind::moving, claim, sizes + cause);
    } else if (!goal_->is_midway) {
      add_reason(
          NotReadyReason::Kind::waiting, claim, fmt::format("{}, and its file system has yet to grow{}", sizes, cause),
          "The kubelet does that within minutes, unless the driver cannot grow a mounted volume: then restart its pod");
    }
  }

  void inspect_pod(const Object& pod, bool is_current) {
    if (!inspected_.insert(&pod).second) {
      return;
    }
    track_changes(pod, condition_of(pod.root(), "Ready")["lastTransitionTime"]);
    for (const auto& container : pod["status"]["containerStatuses"].items()) {
      track_changes(pod, container["restartCount"]);
    }
    for (const auto& volume : pod["spec"]["volumes"].items()) {
      const auto name = volume["persistentVolumeClaim"]["claimName"].text();
      if (const auto* claim = state_->inventory().find({"", "PersistentVolumeClaim", pod.ns(), name});
          claim && goal_->has_volumes) {
        inspect_claim(*claim);
      }
    }
    if (is_being_deleted(pod)) {
      add_reason(NotReadyReason::Kind::moving, pod, "is stopping");
    } else if (const auto fault = fault_of(pod); !fault.empty()) {
      add_reason(NotReadyReason::Kind::stuck, pod, fault,
                 fmt::format("{} kubectl delete pod -n {} {}",
                             is_current ? "Fix the cause. If that takes a new spec, then replace the pod:"
                                        : "It is of an old revision, and an unready pod holds up its own replacement:",
                             shell_quote(pod.ns()), shell_quote(pod.name())));
    } else if (!is_pod_ready(pod)) {
      add_reason(NotReadyReason::Kind::moving, pod, why_unready(pod));
    } else if (!is_current) {
      add_reason(NotReadyReason::Kind::moving, pod, "runs an old revision");
      status_.reasons.back().is_queued = true;
    }
  }

  const state::State* state_;
  const HealthGoal* goal_;
  std::optional<SnapshotTime> time_;
  HealthStatus status_;
  std::set<const Object*> checked_operators_;  // operators and their pods
  std::set<const Object*> inspected_;
};

}  // namespace

HealthStatus assess_health(const state::State& snapshot, const HealthGoal& goal,
                           const std::optional<SnapshotTime>& time) {
  HealthInspector inspector(snapshot, goal, time);
  for (const auto& edit : goal.edits) {
    inspector.expect(edit, goal.is_written);
  }
  for (const auto& object : goal.objects) {
    inspector.inspect(object);
  }
  return inspector.take();
}

bool HealthGate::has_failed_for_too_long(const HealthStatus& status, Duration now) {
  // An object has recovered once it has been well for the quiet period. One that was stuck is not well until it is
  // ready, whereas an operator's passing error is followed by the rest of a roll.
  for (auto& [object, failure] : failures_) {
    const auto* worst = find_by(status.reasons, object, &NotReadyReason::object);
    if (worst != nullptr && (worst->kind >= NotReadyReason::Kind::stuck || (failure.is_stuck && !worst->is_queued))) {
      failure.last_seen = now;
    }
  }
  std::erase_if(failures_, [&](const auto& entry) { return now - entry.second.last_seen > quiet_; });
  bool is_too_long = false;
  for (const auto& reason : status.reasons) {
    if (reason.kind >= NotReadyReason::Kind::stuck) {
      const Failure first{now, now, reason.kind == NotReadyReason::Kind::stuck};
      const auto& failure = failures_.try_emplace(reason.object, first).first->second;
      is_too_long = is_too_long || now - failure.since >= failure_limit_;
    }
  }
  return is_too_long && failure_limit_ > Duration::zero();
}

HealthGate::Answer HealthGate::update(const HealthStatus& status, Duration now) {
  const bool has_changed = std::exchange(activity_, status.activity) != status.activity;
  const bool gives_up = has_failed_for_too_long(status, now);
  if (!status.reasons.empty()) {
    healthy_since_.reset();
    return gives_up ? Answer::failed : Answer::closed;
  }
  if (has_changed || !healthy_since_) {
    healthy_since_ = now;
  }
  return now - *healthy_since_ >= quiet_ ? Answer::open : Answer::closed;
}

std::string_view name_of(NotReadyReason::Kind kind) {
  static constexpr std::array<std::string_view, 5> names{"moving", "waiting", "stuck", "failed", "reverted"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace belay::apply
