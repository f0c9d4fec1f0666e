#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "doctor/pod_problem.hpp"
#include "k8s/pod.hpp"

namespace belay::doctor {
namespace {

bool is_outdated(const Object& pod, const Object& set) {
  const auto wanted = set["status"]["updateRevision"].text();
  const auto own = pod.label("controller-revision-hash");
  return !wanted.empty() && !own.empty() && own != wanted;
}

bool has_ever_run(const Object& pod) {
  return std::ranges::any_of(pod["status"]["containerStatuses"].items(), [](const Node& status) {
    return status["state"]["waiting"].is_null() || !status["lastState"].is_empty() ||
           status["restartCount"].integer() > 0;
  });
}

// Data outside a claim is lost with the pod. And a template that no member has run yet may be an upgrade that someone
// is holding back, which a crash must not start.
bool can_lose_nothing(const Object& pod, const Object& set, std::span<const Object* const> siblings) {
  const bool is_tried = set["status"]["currentRevision"] == set["status"]["updateRevision"] ||
                        std::ranges::any_of(siblings, [&](const Object* each) {
                          return !is_outdated(*each, set) && is_pod_ready(*each);
                        });
  return !has_ever_run(pod) || (is_tried && !set["spec"]["volumeClaimTemplates"].is_empty());
}

// The pods of one StatefulSet, or of a datastore that has none.
void check_pods(const NamespaceView& view, const Object& owner, std::span<const Object* const> pods,
                Diagnosis& diagnosis) {
  const auto& current = owner["status"]["currentRevision"];
  const bool is_rolling = std::ranges::any_of(pods, [&](const Object* pod) { return is_outdated(*pod, owner); }) ||
                          (owner["spec"]["updateStrategy"]["type"].text() != "OnDelete" && !current.is_empty() &&
                           current != owner["status"]["updateRevision"]);
  const bool is_observed = owner["status"]["observedGeneration"].integer() >= owner["metadata"]["generation"].integer();
  StringSet in_template;
  collect_strings(owner["spec"]["template"], in_template);
  const auto* datastore = view.datastore_of(owner);
  const auto& edited = datastore ? *datastore->object : owner;
  bool has_replaceable = false;
  for (const auto* pod : pods) {
    const auto problem = problem_of(*pod, view.now);
    if (!problem) {
      continue;
    }
    if (!is_rolling) {
      diagnosis.add("member-down", Severity::disruptive, *pod,
                    fmt::format("Pod {} of {} is down: {}", pod->name(), edited.name(), problem->cause),
                    "See why: " + inspect_command(*pod, *problem));
      continue;
    }
    const auto stuck =
        fmt::format("The rollout of {} is stuck on pod {}: {}", owner.name(), pod->name(), problem->cause);
    if (!is_outdated(*pod, owner) || (!problem->image.empty() && in_template.contains(problem->image))) {
      diagnosis.add("rollout-stuck", Severity::blocked, *pod, stuck,
                    fmt::format("Fix or revert the change to {} {}. That leaves this pod as it is, so then: {}",
                                edited.kind(), edited.name(), kubectl("delete", *pod)));
      continue;
    }
    // One at a time: its replacement shows whether the template works.
    const bool is_safe = problem->is_certain && is_observed && can_lose_nothing(*pod, owner, pods) &&
                         !std::exchange(has_replaceable, true);
    diagnosis.add("rollout-stuck", Severity::blocked, *pod,
                  stuck + ". The template has changed since, but a pod that is not ready is never replaced",
                  (is_safe ? "Delete it, as --fix does: "
                           : "If it is not recovering, its data is on a PVC and the new template is wanted: ") +
                      kubectl("delete", *pod));
    if (is_safe) {
      diagnosis.replaceable.push_back(*pod);
    }
  }
}

// The StatefulSet or datastore of a pod that holds data or belongs to a datastore; null for any other pod.
const Object* owning_workload(const NamespaceView& view, const Object& pod) {
  const auto* owner = view.owner_of(pod);
  if (owner && (!(*owner)["spec"]["volumeClaimTemplates"].is_empty() || view.datastore_of(*owner))) {
    return owner->kind() == "Job" ? nullptr : owner;
  }
  // The owners may lead to a part of the datastore instead, or be missing from an export.
  const NumberedName name(pod.name());
  for (const auto& datastore : view.datastores) {
    if (name.ordinal && datastore.members.contains(name.stem)) {
      return datastore.object;
    }
  }
  return nullptr;
}

}  // namespace

void check_members(const NamespaceView& view, Diagnosis& diagnosis) {
  std::map<ObjectId, std::vector<const Object*>> by_owner;
  for (const auto* pod : view.all("Pod")) {
    if (const auto* owner = owning_workload(view, *pod)) {
      by_owner[owner->id()].push_back(pod);
    }
  }
  for (const auto& [owner, pods] : by_owner) {
    check_pods(view, *view.state->inventory().find(owner), pods, diagnosis);
  }
}

}  // namespace belay::doctor
