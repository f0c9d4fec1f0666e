#include "apply/health/gate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "apply/statefulset/edits.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"
#include "k8s/pod.hpp"
#include "state/workloads.hpp"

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

bool is_pod_of(const Object& pod, const Object& workload) {
  const auto prefix = std::string(workload.name()) + "-";
  if (is_stateful_set(workload)) {
    return replica_index(workload, pod.name()).has_value();
  }
  return pod["metadata"]["ownerReferences"].item(0)["name"].text() ==
         prefix + std::string(pod.label("pod-template-hash"));
}

class HealthInspector {
public:
  HealthInspector(const state::State& state, const HealthGoal& goal) : state_(&state), goal_(&goal) {}

  void inspect(const Object& wanted) {
    const auto* object = state_->inventory().find(wanted.id());
    if (!object) {
      add_reason(NotReadyReason::Kind::moving, wanted, "does not exist");
    } else if (const auto* datastore = state_->as_datastore(object); datastore && !goal_->is_midway) {
      inspect_datastore(*datastore);
    } else if (object->is("", "PersistentVolumeClaim")) {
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
    } else if (live && live->is("", "PersistentVolumeClaim")) {
      inspect_claim(*live);
    }
  }

  HealthStatus take() {
    std::ranges::stable_sort(status_.reasons, std::greater{}, &NotReadyReason::kind);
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
    const auto& settled = datastore.model->settled;
    auto& scope = evaluator.scope();
    track_changes(object);
    if (datastore.run_by) {
      inspect_workload(*datastore.run_by->object);
    }
    inspect_members(evaluator);
    if (is_being_deleted(object)) {
      add_reason(NotReadyReason::Kind::failed, object, "is being deleted");
    } else if (scope.holds(settled.failed)) {
      add_reason(NotReadyReason::Kind::failed, object,
                 "its operator reports a failure: " + settled.message.render(scope));
    } else if (settled.ready && !scope.holds(settled.ready)) {
      const bool waits = scope.holds(settled.waiting);
      add_reason(waits ? NotReadyReason::Kind::waiting : NotReadyReason::Kind::moving, object,
                 fmt::format("{}: {}", waits ? "its operator waits for a person, so not yet true" : "not yet true",
                             settled.gate.render(scope)));
    }
  }

  // Its StatefulSets and Deployments, and the pods that it has without one.
  void inspect_members(state::Evaluator& evaluator) {
    const auto& object = evaluator.object();
    const auto groups = state::workloads_of(evaluator);
    std::set<std::string_view> names;
    for (const auto& group : groups) {
      names.insert(group.name);
    }
    const auto is_own = [&](const Object& other) {
      return std::ranges::any_of(other["metadata"]["ownerReferences"].items(), [&](const Node& owner) {
        const bool is_custom = owner["apiVersion"].text().contains('.');
        return owner["uid"] == object["metadata"]["uid"] || (is_custom && names.contains(owner["name"].text()));
      });
    };
    const auto& inventory = state_->inventory();
    bool has_any = false;
    for (const auto* kind : {"StatefulSet", "Deployment"}) {
      for (const auto* workload : inventory.all("apps", kind, object.ns())) {
        // A Deployment of the same name may be the application, unless one of the StatefulSets owns it.
        const auto owner = (*workload)["metadata"]["ownerReferences"].item(0)["name"].text();
        const bool is_named = names.contains(workload->name()) && (is_stateful_set(*workload) || names.contains(owner));
        if (is_own(*workload) || is_named) {
          inspect_workload(*workload, evaluator.model().settled.outdated_annotation);
          has_any = true;
        }
      }
    }
    for (const auto* pod : inventory.all("", "Pod", object.ns())) {
      const auto set = pod->name().substr(0, pod->name().rfind('-'));
      if (names.contains(set) && !pod->label("controller-revision-hash").empty() &&
          inventory.find({"apps", "StatefulSet", object.ns(), set}) == nullptr) {
        add_reason(NotReadyReason::Kind::moving, *pod, "has no StatefulSet");
      } else if (is_own(*pod) && !has_pod_finished(*pod)) {
        inspect_pod(*pod, true);
        has_any = true;
      }
    }
    if (!has_any && state::count_members(groups) > 0) {
      add_reason(NotReadyReason::Kind::moving, object, "has no members yet");
    }
  }

  void inspect_workload(const Object& workload, std::string_view outdated_annotation = {}) {
    const bool is_set = workload.is("apps", "StatefulSet");
    if ((!is_set && !workload.is("apps", "Deployment")) || !inspected_.insert(&workload).second) {
      return;
    }
    const auto& newest = workload["status"]["updateRevision"];
    track_changes(workload, newest);
    std::int64_t pods = 0;
    for (const auto* pod : state_->inventory().all("", "Pod", workload.ns())) {
      if (is_pod_of(*pod, workload) && (is_set || !has_pod_finished(*pod))) {
        const bool is_current = outdated_annotation.empty()
                                    ? pod->label("controller-revision-hash") == newest.text()
                                    : (*pod)["metadata"]["annotations"][outdated_annotation].is_null();
        inspect_pod(*pod, !is_set || is_current || may_lag(*pod, workload));
        ++pods;
      }
    }
    const auto wanted = workload["spec"]["replicas"].integer().value_or(1);
    if (count_in(workload, "observedGeneration") < workload["metadata"]["generation"].integer().value_or(0)) {
      add_reason(NotReadyReason::Kind::moving, workload, "its controller has not seen the newest spec");
    } else if (pods != wanted) {
      const auto refusal = condition_of(workload.root(), "ReplicaFailure")["message"].text();
      add_reason(refusal.empty() ? NotReadyReason::Kind::moving : NotReadyReason::Kind::stuck, workload,
                 std::string(trim(fmt::format("has {} instead of {}. {}",
                                              count_of(static_cast<std::size_t>(pods), "pod"), wanted, refusal))));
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
                 "Lower the claim's request to a size that the driver can give, and plan again");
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
    ++status_.pods;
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
                             is_current ? "Mend the cause. If that takes a new spec, then replace the pod:"
                                        : "It is of an old revision, and an unready pod holds up its own replacement:",
                             shell_quote(pod.ns()), shell_quote(pod.name())));
    } else if (!is_pod_ready(pod)) {
      const auto unplaced = condition_of(pod.root(), "PodScheduled")["message"].text();
      add_reason(NotReadyReason::Kind::moving, pod,
                 unplaced.empty() ? "is not ready" : fmt::format("has no node: {}", unplaced));
    } else if (!is_current) {
      add_reason(NotReadyReason::Kind::moving, pod, "runs an old revision");
    } else {
      ++status_.current;
    }
  }

  const state::State* state_;
  const HealthGoal* goal_;
  HealthStatus status_;
  std::set<const Object*> inspected_;
};

}  // namespace

HealthStatus assess_health(const state::State& snapshot, const HealthGoal& goal) {
  HealthInspector inspector(snapshot, goal);
  for (const auto& edit : goal.edits) {
    inspector.expect(edit, goal.is_written);
  }
  for (const auto& object : goal.objects) {
    inspector.inspect(object);
  }
  return inspector.take();
}

HealthGate::Answer HealthGate::update(const HealthStatus& status, Duration now) {
  const bool has_changed = std::exchange(activity_, status.activity) != status.activity;
  const bool is_failing = !status.reasons.empty() && status.reasons.front().kind >= NotReadyReason::Kind::stuck;
  if (!is_failing) {
    failing_since_.reset();
  } else if (!failing_since_) {
    failing_since_ = now;
  }
  if (!status.reasons.empty()) {
    healthy_since_.reset();
    return is_failing && failure_limit_ > Duration::zero() && now - *failing_since_ >= failure_limit_ ? Answer::failed
                                                                                                      : Answer::closed;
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
