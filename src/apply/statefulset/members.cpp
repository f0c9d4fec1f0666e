#include <algorithm>

#include "apply/statefulset/context.hpp"
#include "apply/statefulset/leader.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"
#include "k8s/pod.hpp"

namespace belay::apply {
namespace {

// Follows who leads a StatefulSet while its members come and go.
class LeaderTracker {
public:
  explicit LeaderTracker(const RolloutContext& context) : context_(&context) {}

  // Members that had a leader and have none are electing one, and are left alone until they have.
  const Leaders& await_leaders() {
    const bool had_one = !now_.leaders.empty() && !context_->rung.ladder.rung(context_->rung.number).outage;
    const auto* datastore = context_->live.as_datastore(context_->live.inventory().find(context_->saved.set.id()));
    context_->await_until([&] {
      now_ = query_leader(*datastore, context_->live, context_->read_pods(), context_->rung.options);
      return had_one && now_.leaders.empty() ? "had a leader, and has none now: " + now_.basis : "";
    });
    return now_;
  }

private:
  const RolloutContext* context_;
  Leaders now_;
};

// A pod that has changed since it was chosen may have come to lead, so it is chosen again.
void replace(const RolloutContext& context, const Object& pod, std::string_view why) {
  try {
    context.rung.before_write();
    context.rung.client.remove(pod);
    context.rung.options.say(fmt::format("restarting {}, {}", title_of(pod), why));
  } catch (const kube::ApiError& error) {
    if (!error.is_conflict()) {
      throw;
    }
  }
}

}  // namespace

std::vector<Object> read_outdated_pods(const RolloutContext& context) {
  Node newest;
  std::int64_t replicas = 0;
  context.await_until([&] {
    const auto set = context.read();
    newest = set["status"]["updateRevision"];
    replicas = replicas_of(set);
    return set["status"]["observedGeneration"] == set["metadata"]["generation"]
               ? ""
               : "its controller has not seen the newest spec";
  });
  auto pods = context.read_pods();
  std::erase_if(pods, [&, kept = partition_of(context.wanted())](const Object& pod) {
    const auto place = place_in(context.saved.set, pod.name());
    return pod.label("controller-revision-hash") == newest.text() || place < kept || place >= replicas ||
           is_being_deleted(pod);
  });
  return pods;
}

void scale_down(const RolloutContext& context) {
  const auto wanted = context.wanted();
  LeaderTracker tracker(context);
  for (bool has_begun = replicas_of(context.read()) < replicas_of(context.saved.set);; has_begun = true) {
    if (has_begun) {
      context.await_members();
    }
    const auto replicas = replicas_of(context.read());
    if (replicas <= replicas_of(wanted)) {
      return;
    }
    const bool leads = std::ranges::any_of(
        tracker.await_leaders().leaders, [&](const std::string& pod) { return place_in(wanted, pod) == replicas - 1; });
    context.rung.options.say(fmt::format("scaling {} down to {}{}", context.title(), replicas - 1,
                                         leads ? "; the highest ordinal goes, and that is the leader" : ""));
    // The rung was judged with the policy that it ends with, so that decides what becomes of the claim.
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
  LeaderTracker tracker(context);
  for (bool has_told = false;;) {
    auto pods = read_outdated_pods(context);
    // One that is down already costs nothing more, and may be what the rung is to cure.
    if (const auto down = std::ranges::find_if_not(pods, is_pod_ready);
        down != pods.end() && context.rung.options.allows_unsettled) {
      replace(context, *down, "which is not ready");
      continue;
    }
    context.await_members();
    if (pods = read_outdated_pods(context); pods.empty()) {
      return;
    }
    const auto& [leaders, basis] = tracker.await_leaders();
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
