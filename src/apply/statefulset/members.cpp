#include <algorithm>

#include "apply/statefulset/context.hpp"
#include "apply/statefulset/leader.hpp"
#include "base/text.hpp"

namespace belay::apply {
namespace {

// Follows who leads a StatefulSet while its members come and go.
class LeaderWatch {
public:
  explicit LeaderWatch(const RolloutContext& site) : site_(&site) {}

  // Members that had a leader and have none are electing one, and are left alone until they have.
  const Leadership& assess_health() {
    const bool had_one = !now_.leaders.empty() && !site_->at.route.rung(site_->at.number).outage;
    const auto* datastore = site_->live.as_datastore(site_->live.inventory().find(site_->saved.set.id()));
    site_->await_that([&] {
      now_ = find_leader(*datastore, site_->live, site_->pods(), site_->at.request);
      return had_one && now_.leaders.empty() ? "had a leader, and has none now: " + now_.basis : "";
    });
    return now_;
  }

private:
  const RolloutContext* site_;
  Leadership now_;
};

bool is_up(const Object& pod) {
  return std::ranges::any_of(pod["status"]["conditions"].items(), [](const Node& condition) {
    return condition["type"].text() == "Ready" && condition["status"].text() == "True";
  });
}

// A pod that has changed since it was chosen may have come to lead, so it is chosen again.
void replace(const RolloutContext& site, const Object& pod, std::string_view why) {
  try {
    site.at.before_write();
    site.at.client.remove(pod);
    site.at.request.say(fmt::format("restarting {}, {}", title_of(pod), why));
  } catch (const kube::ApiError& error) {
    if (!error.is_conflict()) {
      throw;
    }
  }
}

}  // namespace

std::vector<Object> pods_to_replace(const RolloutContext& site) {
  Node newest;
  std::int64_t replicas = 0;
  site.await_that([&] {
    const auto set = site.read();
    newest = set["status"]["updateRevision"];
    replicas = replicas_of(set);
    return set["status"]["observedGeneration"] == set["metadata"]["generation"]
               ? ""
               : "its controller has not seen the newest spec";
  });
  auto pods = site.pods();
  std::erase_if(pods, [&, kept = partition_of(site.wanted())](const Object& pod) {
    const auto place = place_in(site.saved.set, pod.name());
    return pod.label("controller-revision-hash") == newest.text() || place < kept || place >= replicas ||
           !pod["metadata"]["deletionTimestamp"].is_null();
  });
  return pods;
}

void scale_down(const RolloutContext& site) {
  const auto wanted = site.wanted();
  LeaderWatch watch(site);
  for (bool has_begun = replicas_of(site.read()) < replicas_of(site.saved.set);; has_begun = true) {
    if (has_begun) {
      site.await_members();
    }
    const auto replicas = replicas_of(site.read());
    if (replicas <= replicas_of(wanted)) {
      return;
    }
    const bool leads = std::ranges::any_of(
        watch.assess_health().leaders, [&](const std::string& pod) { return place_in(wanted, pod) == replicas - 1; });
    site.at.request.say(fmt::format("scaling {} down to {}{}", site.title(), replicas - 1,
                                    leads ? "; the highest ordinal goes, and that is the leader" : ""));
    // The rung was judged with the policy that it ends with, so that decides what becomes of the claim.
    site.amend([&](const Object& now) {
      const auto* policy = "persistentVolumeClaimRetentionPolicy";
      const auto& written = (*site.edit.after)["spec"][policy];
      const bool deletes = written["whenScaled"].text() == "Delete";
      auto spec = now["spec"].with("replicas", replicas - 1);
      if (!deletes && spec[policy]["whenScaled"].text() == "Delete") {
        spec = spec.with(policy, spec[policy].with("whenScaled", "Retain"));
      }
      return now.root().with("spec", deletes ? spec.with(policy, wanted["spec"][policy]) : spec);
    });
  }
}

void restart_members(const RolloutContext& site) {
  LeaderWatch watch(site);
  for (bool has_told = false;;) {
    auto pods = pods_to_replace(site);
    // One that is down already costs nothing more, and may be what the rung is to cure.
    if (const auto down = std::ranges::find_if_not(pods, is_up);
        down != pods.end() && site.at.request.starts_unsettled) {
      replace(site, *down, "which is not ready");
      continue;
    }
    site.await_members();
    if (pods = pods_to_replace(site); pods.empty()) {
      return;
    }
    const auto& [leaders, basis] = watch.assess_health();
    const auto leads = [&](const Object& pod) { return leaders.contains(std::string(pod.name())); };
    const auto next = std::ranges::min(pods, {}, leads);
    if (!leaders.empty()) {
      replace(site, next,
              leads(next) ? fmt::format("which leads, {}", basis)
                          : fmt::format("which follows {}, {}", join(leaders, " and "), basis));
      continue;
    }
    if (replicas_of(site.wanted()) > 1 && !std::exchange(has_told, true)) {
      site.at.note(
          fmt::format("The leader of {} was not found ({}), so the highest ordinal restarts first, "
                      "whichever leads.",
                      site.title(), basis));
    }
    replace(site, next, "by its ordinal");
  }
}

}  // namespace belay::apply
