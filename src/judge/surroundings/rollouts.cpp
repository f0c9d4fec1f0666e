#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_template.hpp"
#include "k8s/statefulset.hpp"

namespace belay::judge {
namespace {

// Whether a Deployment stops no old pod until a new one is ready.
bool waits_for_new_pod(const Object& deployment) {
  const auto& strategy = deployment["spec"]["strategy"];
  const auto count = [&](std::string_view key, bool rounds_up) {
    const auto& written = strategy["rollingUpdate"][key];
    return scaled_count(written.is_null() ? Node("25%") : written, replicas_of(deployment), rounds_up);
  };
  return strategy["type"].text() != "Recreate" && count("maxUnavailable", false) == 0 && count("maxSurge", true) > 0;
}

void judge_deployment_rollout(const PodOwner& owner, SurroundingsContext& context) {
  if (!waits_for_new_pod(*owner.after)) {
    return;
  }
  const auto held = claim_mounts_of(*owner.before);
  for (const auto& mount : claim_mounts_of(*owner.after)) {
    if (contains(held, mount.claim, &ClaimMount::claim)) {
      context.add(Finding{
          .rule = "rollout-stuck",
          .message = fmt::format("The old pod holds PVC {} until the new one is ready, and the new one "
                                 "needs it to start. The rollout stalls, or two servers write the same files",
                                 mount.claim),
          .fix = "Set strategy.type to Recreate, or rollingUpdate to maxSurge 0 and maxUnavailable 1",
          .source = "https://kubernetes.io/docs/tasks/run-application/run-single-instance-stateful-application/",
          .values = mount.claim}
                      .at(*owner.after, Path::parse("spec.strategy")));
      return;
    }
  }
}

// An API server drops maxUnavailable while its feature gate is off, so a live object that has it settles the matter.
bool may_honour_max_unavailable(const Object& deployed, const std::optional<Version>& kube) {
  if (!kube ||
      (deployed.is_live() && !deployed["spec"]["updateStrategy"]["rollingUpdate"]["maxUnavailable"].is_null())) {
    return true;
  }
  return kube->minor() >= 37 || (kube->minor() == 35 && kube->patch() <= 3);
}

void judge_set_rollout(const PodOwner& owner, SurroundingsContext& context) {
  const auto& set = *owner.after;
  const auto& strategy = set["spec"]["updateStrategy"];
  const auto members = replicas_of(set);
  const bool recreates = strategy["type"].text() == "Recreate";
  const auto allowed = scaled_count(strategy["rollingUpdate"]["maxUnavailable"], members).value_or(1);
  const auto down = recreates ? members : std::min(allowed, members - std::max<std::int64_t>(partition_of(set), 0));
  if (down <= 1 || owner.restart->outage) {
    return;
  }
  const bool applies = recreates || may_honour_max_unavailable(*owner.before, context.change().options().kube_version);
  const bool keeps_majority = members - down > down;
  if (applies) {
    owner.restart->order = down == members ? "all at once" : fmt::format("{} at a time", down);
    owner.restart->outage = !keeps_majority;
  }
  if (keeps_majority) {
    return;
  }
  const auto field =
      Path::parse(recreates ? "spec.updateStrategy.type" : "spec.updateStrategy.rollingUpdate.maxUnavailable");
  context.add(Finding{
      .rule = applies ? "outage" : "check-skipped",
      .message =
          fmt::format("{} stops {} of {} members at once, which leaves {}{}", recreates ? "Recreate" : "maxUnavailable",
                      down, members, down == members ? "none to serve" : "no majority",
                      applies ? "" : ", if the feature gate MaxUnavailableStatefulSet was switched on"),
      .fix = "Use RollingUpdate with maxUnavailable 1, or plan for the downtime",
      .source = "https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#update-strategies",
      .values = Node::list(
          {down, members, Node::list_of(owner.restart->inputs), pod_spec_of(set)["containers"].item(0)["image"]})}
                  .at(set, field));
}

}  // namespace

void judge_rollouts(SurroundingsContext& context) {
  for (const auto& owner : context.owners()) {
    if (owner.restart == nullptr) {
      continue;
    }
    // Only the profile knows whether the server keeps anything. If it does and has no claim, this was the only copy.
    if (owner.has_template && claim_mounts_of(*owner.before).empty()) {
      context.block(*owner.after, "data-deleted");
    }
    if (is_stateful_set(*owner.after)) {
      judge_set_rollout(owner, context);
    } else if (owner.after->is("apps", "Deployment")) {
      judge_deployment_rollout(owner, context);
    }
  }
}

}  // namespace belay::judge
