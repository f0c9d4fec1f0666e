#include <algorithm>

#include "apply/statefulset/context.hpp"
#include "apply/statefulset/leader.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"
#include "k8s/pod.hpp"

namespace belay::apply {
namespace {

// If the members had a leader and have none now, they are electing one, and this waits until they have.
Leaders await_leaders(const Rollout& rollout, Leaders known) {
  const bool had_one = !known.leaders.empty() && !rollout.run.rung().outage;
  rollout.await_until([&] {
    known = query_leader(rollout.datastore(), rollout.live, rollout.read_pods(), rollout.run.options);
    return had_one && known.leaders.empty() ? "had a leader, and has none now: " + known.basis : "";
  });
  return known;
}

// A pod that changed since it was read may have become the leader, so it is not deleted and the caller picks again.
void replace(const Rollout& rollout, const Object& pod, std::string_view why) {
  rollout.run.before_write();
  if (kube::try_write([&] { rollout.run.client.remove(pod); })) {
    rollout.run.say("restarting {}, {}", title_of(pod), why);
  }
}

// Pauses unless every leader is among the members that stay.
void require_leader_stays(const Rollout& rollout, const Leaders& known) {
  const auto wanted = rollout.wanted();
  for (const auto& pod : rollout.read_pods()) {
    if (!known.leaders.contains(std::string(pod.name())) || replica_index(wanted, pod.name()) < replicas_of(wanted)) {
      continue;
    }
    const auto handover = handover_of(rollout.datastore(), rollout.live, pod);
    pause_run("Scaling {} down to {} would remove its leader {}, {}. Hand over to a member that stays{}",
              rollout.title(), replicas_of(wanted), pod.name(), known.basis, handover.empty() ? "." : ": " + handover);
  }
}

// The leader that the user names with a fact. Pauses if that is none of the pods.
Leaders require_named_leader(const Rollout& rollout, const Leaders& known) {
  const auto name = rollout.saved.set.display_name();
  const auto given = Facts(rollout.run.options.facts).of(name)["leader"].spelling();
  if (!contains(rollout.read_pods(), given, &Object::name)) {
    pause_run("Scaling {} down could remove its leader, which was not found ({}). Give the leader's pod as --fact {}.",
              rollout.title(), known.basis, shell_quote(name + ":leader=POD"));
  }
  return {{given}, "as --fact says"};
}

}  // namespace

std::vector<Object> read_outdated_pods(const Rollout& rollout) {
  const auto set = rollout.await_observed();
  const auto& newest = set["status"]["updateRevision"];
  auto pods = rollout.read_pods();
  std::erase_if(pods, [&, kept = partition_of(rollout.wanted())](const Object& pod) {
    const auto index = replica_index(rollout.saved.set, pod.name());
    return pod.label("controller-revision-hash") == newest.text() || index < kept || index >= replicas_of(set) ||
           is_being_deleted(pod);
  });
  return pods;
}

void scale_down(const Rollout& rollout) {
  const auto wanted = rollout.wanted();
  Leaders known;
  bool has_told = false;
  for (bool has_begun = replicas_of(rollout.read()) < replicas_of(rollout.saved.set);; has_begun = true) {
    if (has_begun) {
      rollout.await_members();
    }
    const auto replicas = replicas_of(rollout.read());
    if (replicas <= replicas_of(wanted)) {
      return;
    }
    known = await_leaders(rollout, known);
    require_leader_stays(rollout, known.is_hidden ? require_named_leader(rollout, known) : known);
    if (known.leaders.empty() && !known.is_hidden && !std::exchange(has_told, true)) {
      rollout.run.note("The leader of {} was not found ({}), so it may be among the members that go.", rollout.title(),
                       known.basis);
    }
    rollout.run.say("scaling {} down to {}", rollout.title(), replicas - 1);
    // The rung was judged with its final retention policy, so that must decide what happens to the claim.
    rollout.patch([&](const Object& now) {
      const auto& written = (*rollout.edit.after)["spec"][retention_policy];
      const bool deletes = written["whenScaled"].text() == "Delete";
      auto spec = now["spec"].with("replicas", replicas - 1);
      if (!deletes && spec[retention_policy]["whenScaled"].text() == "Delete") {
        spec = spec.with(retention_policy, spec[retention_policy].with("whenScaled", "Retain"));
      }
      return now.root().with("spec", deletes ? spec.with(retention_policy, wanted["spec"][retention_policy]) : spec);
    });
  }
}

void restart_members(const Rollout& rollout) {
  Leaders known;
  for (bool has_told = false;;) {
    auto pods = read_outdated_pods(rollout);
    // Restarting a pod that is already down costs nothing, and the rung may be meant to fix it.
    if (const auto down = std::ranges::find_if_not(pods, is_pod_ready);
        down != pods.end() && rollout.run.options.allows_unsettled) {
      replace(rollout, *down, "which is not ready");
      continue;
    }
    rollout.await_members();
    if (pods = read_outdated_pods(rollout); pods.empty()) {
      return;
    }
    known = await_leaders(rollout, known);
    const auto& leaders = known.leaders;
    const auto& basis = known.basis;
    const auto leads = [&](const Object& pod) { return leaders.contains(std::string(pod.name())); };
    const auto next = std::ranges::min(pods, {}, leads);
    if (!leaders.empty()) {
      replace(rollout, next,
              leads(next) ? fmt::format("which leads, {}", basis)
                          : fmt::format("which follows {}, {}", join(leaders, " and "), basis));
      continue;
    }
    if (replicas_of(rollout.wanted()) > 1 && !std::exchange(has_told, true)) {
      rollout.run.note(
          "The leader of {} was not found ({}), so the highest ordinal restarts first, "
          "whichever leads.",
          rollout.title(), basis);
    }
    replace(rollout, next, "by its ordinal");
  }
}

}  // namespace belay::apply
