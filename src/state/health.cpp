#include "state/health.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "k8s/pod.hpp"
#include "k8s/statefulset.hpp"

namespace belay::state {
namespace {

Members members_of(const Object& datastore, const std::vector<WorkloadInstance>& groups, const Inventory& inventory) {
  const auto group_named = [&](std::string_view name) { return find_by(groups, name, &WorkloadInstance::name); };
  const auto is_owned = [&](const Object& other) {
    return std::ranges::any_of(other["metadata"]["ownerReferences"].items(), [&](const Node& owner) {
      const bool is_custom = owner["apiVersion"].text().contains('.');
      return (!owner["uid"].is_null() && owner["uid"] == datastore["metadata"]["uid"]) ||
             (is_custom && group_named(owner["name"].text()) != nullptr);
    });
  };
  Members members;
  for (const auto* kind : {"StatefulSet", "Deployment"}) {
    for (const auto* workload : inventory.all("apps", kind, datastore.ns())) {
      // An application's Deployment often has the name of its database, so that alone makes it no member.
      const auto* group = datastore.group() == "apps" ? nullptr : group_named(workload->name());
      const bool is_named = group != nullptr && (is_stateful_set(*workload) || !group->workload->holds_data);
      if (workload == &datastore || is_named || is_owned(*workload)) {
        members.workloads.push_back(workload);
        append(members.pods, pods_of(*workload, inventory));
      }
    }
  }
  for (const auto* pod : inventory.all("", "Pod", datastore.ns())) {
    if (is_owned(*pod) && !has_pod_finished(*pod)) {
      add_once(members.pods, pod);
    }
  }
  return members;
}

std::vector<const Object*> objects_matching(Evaluator& evaluator, const profile::Part& part) {
  std::vector<const Object*> objects;
  for (const auto ns : {evaluator.object().ns(), std::string_view{}}) {
    for (const auto* object : evaluator.context().inventory->all(part.group, part.kind, ns)) {
      if (!part.when || EvaluationScope(evaluator, part.block, &evaluator.scope(), {object->root()}).holds(part.when)) {
        objects.push_back(object);
      }
    }
  }
  return objects;
}

Node documents_of(const std::vector<const Object*>& objects, std::string_view kind) {
  std::vector<Node> documents;
  for (const auto* object : objects) {
    if (object->kind() == kind) {
      documents.push_back(object->root());
    }
  }
  return Node::take_list(documents);
}

cel::Value listed_objects(Evaluator& evaluator, const profile::Part& part) {
  for (const auto& forbidden : evaluator.context().inventory->manifests().forbidden_lists) {
    if (forbidden.group == part.group && forbidden.kind == part.kind) {
      return cel::Value::unknown(cel::UnknownReason::context, forbidden.reason);
    }
  }
  return documents_of(objects_matching(evaluator, part), part.kind);
}

// Only the newest restore counts, since it replaces what earlier ones did.
std::optional<FailedRestore> failed_restore_of(Evaluator& evaluator) {
  const auto& model = evaluator.model();
  if (!model.restores || !model.restore_failure) {
    return std::nullopt;
  }
  const auto restores = objects_matching(evaluator, *model.restores);
  const auto newest = std::ranges::max_element(
      restores, {}, [](const Object* restore) { return (*restore)["metadata"]["creationTimestamp"].text(); });
  if (newest == restores.end()) {
    return std::nullopt;
  }
  const auto message = EvaluationScope(evaluator, model.restores->block, &evaluator.scope(), {(*newest)->root()})
                           .known(model.restore_failure);
  return message.is_null() ? std::nullopt : std::optional(FailedRestore{*newest, profile::to_words(message)});
}

std::string lag_of(const Object& object) {
  const auto generation = object["metadata"]["generation"].integer();
  const auto observed = object["status"]["observedGeneration"].integer();
  if (!observed || observed >= generation) {
    return {};
  }
  return fmt::format("its spec is at generation {}, and its status still at {}", *generation, *observed);
}

}  // namespace

Health health_of(Evaluator& evaluator, const std::vector<WorkloadInstance>& groups) {
  const auto& settled = evaluator.model().settled;
  Health health{.members = members_of(evaluator.object(), groups, *evaluator.context().inventory),
                .failed_restore = failed_restore_of(evaluator),
                .lag = lag_of(evaluator.object())};
  EvaluationScope scope(evaluator, settled.block, &evaluator.scope());
  scope.supply(settled.pods_slot, documents_of(health.members.pods, "Pod"));
  scope.supply(settled.stateful_sets_slot, documents_of(health.members.workloads, "StatefulSet"));
  scope.supply(settled.deployments_slot, documents_of(health.members.workloads, "Deployment"));
  for (const auto& part : settled.objects) {
    scope.supply(part.slot, listed_objects(evaluator, part));
  }
  if (settled.ready) {
    const auto ready = settled.ready->evaluate(scope);
    const bool holds = scope.known(ready).is_true();
    health.is_ready = ready.is_known() ? std::optional(holds) : std::nullopt;
  }
  if (scope.holds(settled.failed)) {
    health.failure = settled.message.render(scope);
  }
  if (!health.is_ready.value_or(false)) {
    health.is_waiting = scope.holds(settled.waiting);
    health.hint = settled.hint.render(scope);
  }
  return health;
}

std::vector<Node> good_backup_times(Evaluator& evaluator) {
  const auto& doctor = evaluator.model().doctor;
  if (!doctor) {
    return {};
  }
  EvaluationScope section(evaluator, doctor->block, &evaluator.scope());
  std::vector<Node> times;
  for (const auto* backup :
       evaluator.context().inventory->all(doctor->backup_group, doctor->backup_kind, evaluator.object().ns())) {
    if (EvaluationScope scope(evaluator, doctor->backup, &section, {backup->root()});
        scope.holds(doctor->backup_when)) {
      times.push_back(scope.known(doctor->backup_finished));
    }
  }
  return times;
}

std::vector<std::string> operator_faults(const Operator* running, const Inventory& inventory) {
  if (running == nullptr) {
    return {};
  }
  if ((*running->object)["spec"]["replicas"].integer() == 0) {
    return {fmt::format("its operator {} is scaled to zero", running->object->display_name())};
  }
  std::vector<std::string> faults;
  for (const auto* pod : pods_of(*running->object, inventory)) {
    if (const auto stuck = stuck_container(*pod)) {
      faults.push_back(fmt::format("its operator's pod {} is in {}", pod->name(), stuck->reason));
    } else if (const auto restarted = restarted_container(*pod)) {
      faults.push_back(fmt::format("in its operator's pod {}, {}", pod->name(), restarted->text()));
    }
  }
  return faults;
}

std::vector<const Object*> pods_of(const Object& workload, const Inventory& inventory) {
  std::vector<const Object*> pods;
  const bool is_set = is_stateful_set(workload);
  for (const auto* pod : inventory.all("", "Pod", workload.ns())) {
    if (is_set
            ? replica_index(workload, pod->name()).has_value()
            : !has_pod_finished(*pod) && (*pod)["metadata"]["ownerReferences"].item(0)["name"].text() ==
                                             fmt::format("{}-{}", workload.name(), pod->label("pod-template-hash"))) {
      pods.push_back(pod);
    }
  }
  return pods;
}

}  // namespace belay::state
