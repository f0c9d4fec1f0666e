#include <algorithm>

#include "apply/statefulset/context.hpp"
#include "apply/statefulset/leader.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"
#include "k8s/pod.hpp"
#include "kube/conflict.hpp"

namespace belay::apply {
namespace {

// If the members had a leader and have none now, they are electing one, and this waits until they have.
Leaders await_leaders(const RolloutContext& context, Leaders known) {
  const bool had_one = !known.leaders.empty() && !context.rung.ladder.rung(context.rung.number).outage;
  const auto* datastore = context.live.as_datastore(context.live.inventory().find(context.saved.set.id()));
  context.await_until([&] {
    known = query_leader(*datastore, context.live, context.read_pods(), context.rung.options);
    return had_one && known.leaders.empty() ? "had a leader, and has none now: " + known.basis : "";
  });
  return known;
}

// A pod that changed since it was read may have become the leader, so it is not deleted and the caller picks again.
void replace(const RolloutContext& context, const Object& pod, std::string_view why) {
  context.rung.before_write();
  if (kube::try_write([&] { context.rung.client.remove(pod); })) {
    context.rung.options.say(fmt::format("restarting {}, {}", title_of(pod), why));
  }
}

// Pauses unless every leader is among the members that stay.
void require_leader_stays(const RolloutContext& context, const Leaders& known) {
  const auto wanted = context.wanted();
  for (const auto& pod : context.read_pods()) {
    if (!known.leaders.contains(std::string(pod.name())) || replica_index(wanted, pod.name()) < replicas_of(wanted)) {
      continue;
    }
    const auto* datastore = context.live.as_datastore(context.live.inventory().find(wanted.id()));
    const auto handover = handover_of(*datastore, context.live, pod);
    stop(ApplyResult::Kind::paused,
         "Scaling {} down to {} would remove its leader {}, {}. Hand over to a member that stays{}", context.title(),
         replicas_of(wanted), pod.name(), known.basis, handover.empty() ? "." : ": " + handover);
  }
}

}  // namespace

std::vector<Object> read_outdated_pods(const RolloutContext& context) {
  const auto set = context.await_observed();
  const auto& newest = set["status"]["updateRevision"];
  auto pods = context.read_pods();
  std::erase_if(pods, [&, kept = partition_of(context.wanted())](const Object& pod) {
    const auto index = replica_index(context.saved.set, pod.name());
    return pod.label("controller-revision-hash") == newest.text() || index < kept || index >= replicas_of(set) ||
           is_being_deleted(pod);
  });
  return pods;
}

void scale_down(const RolloutContext& context) {
  const auto wanted = context.wanted();
  Leaders known;
  bool has_told = false;
  for (bool has_begun = replicas_of(context.read()) < replicas_of(context.saved.set);; has_begun = true) {
    if (has_begun) {
      context.await_members();
    }
    const auto replicas = replicas_of(context.read());
    if (replicas <= replicas_of(wanted)) {
      return;
    }
    known = await_leaders(context, known);
    require_leader_stays(context, known);
    if (known.leaders.empty() && !std::exchange(has_told, true)) {
      context.rung.note(fmt::format("The leader of {} was not found ({}), so it may be among the members that go.",
                                    context.title(), known.basis));
    }
    context.rung.options.say(fmt::format("scaling {} down to {}", context.title(), replicas - 1));
    // The rung was judged with its final retention policy, so that must decide what happens to the claim.
    context.patch([&](const Object& now) {
      const auto* policy = "persistentVolumeClaimRetentionPolicy";
      const auto& written = (*context.edit.after)["spec"][policy];
      const bool deletes = written["whenScaled"].text() == "Delete";
      auto spec = now["spec"].with("replicas", replicas - 1);
      if (!deletes && spec[policy]["whenScaled"].text() == "Delete") {
        spec = spec.with(policy, spec[policy].with("whenScaled", "Retain"));
      }
      return now.root().with("spec", deletes ? spec.with(policy, wanted["spec"][policy]) : spec);
    });
  }
}

void restart_members(const RolloutContext& context) {
  Leaders known;
  for (bool has_told = false;;) {
    auto pods = read_outdated_pods(context);
    // Restarting a pod that is already down costs nothing, and the rung may be meant to fix it.
    if (const auto down = std::ranges::find_if_not(pods, is_pod_ready);
        down != pods.end() && context.rung.options.allows_unsettled) {
      replace(context, *down, "which is not ready");
      continue;
    }
    context.await_members();
    if (pods = read_outdated_pods(context); pods.empty()) {
      return;
    }
    known = await_leaders(context, known);
    const auto& [leaders, basis] = known;
    const auto leads = [&](const Object& pod) { return leaders.contains(std::string(pod.name())); };
    const auto next = std::ranges::min(pods, {}, leads);
    if (!leaders.empty()) {
      replace(context, next,
              leads(next) ? fmt::format("which leads, {}", basis)
                          : fmt::format("which follows {}, {}", join(leaders, " and "), basis));
      continue;
    }
    if (replicas_of(context.wanted()) > 1 && !std::exchange(has_told, true)) {
      context.rung.note(
          fmt::format("The leader of {} was not found ({}), so the highest ordinal restarts first, "
                      "whichever leads.",
                      context.title(), basis));
    }
    replace(context, next, "by its ordinal");
  }
}

}  // namespace belay::apply
