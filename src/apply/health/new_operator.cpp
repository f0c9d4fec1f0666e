
#include <fmt/core.h>

#include <algorithm>

#include "apply/health/gate.hpp"
#include "base/text.hpp"
#include "k8s/pod.hpp"

namespace belay::apply {
namespace {

constexpr int quiet_periods_to_run = 5;
// The kubelet too takes a container that has run this long to be out of its crash loop.
constexpr std::chrono::minutes stable_run{10};

std::optional<kube::Time> last_start_of(const Object& pod) {
  std::optional<kube::Time> last;
  for (const auto& container : pod["status"]["containerStatuses"].items()) {
    last = std::max(last, kube::parse_time(container["state"]["running"]["startedAt"].text()));
  }
  return last;
}

bool has_written_status_after(const state::State& snapshot, const state::Operator& running, kube::Time time) {
  for (const auto& datastore : snapshot.datastores()) {
    for (const auto& write : (*datastore.object)["metadata"]["managedFields"].items()) {
      if (datastore.run_by == &running && write["subresource"].text() == "status" &&
          kube::parse_time(write["time"].text()) > time) {
        return true;
      }
    }
  }
  return false;
}

// How long a container ran before its last exit, if that was too short to be stable.
std::optional<std::chrono::seconds> short_run_of(const RestartedContainer& container) {
  const auto started = kube::parse_time(container.last_exit["startedAt"].text());
  const auto finished = kube::parse_time(container.last_exit["finishedAt"].text());
  if (!started || !finished || *finished - *started >= stable_run) {
    return std::nullopt;
  }
  return std::chrono::duration_cast<std::chrono::seconds>(*finished - *started);
}

}  // namespace

std::optional<NotReadyReason> doubt_about_operator(const state::State& snapshot, const state::Operator& running,
                                                   const Object& pod, bool is_behind, const SnapshotTime& time) {
  const auto started = last_start_of(pod);
  if (!started) {
    return std::nullopt;
  }
  const auto uptime = time.now - std::min(*started, time.now);
  // Until its grace period is over, a write may be that of the pod which this one replaced.
  const std::chrono::seconds grace(pod["spec"]["terminationGracePeriodSeconds"].integer().value_or(30));
  const bool has_worked = has_written_status_after(snapshot, running, *started + grace);
  const auto restarted = restarted_container(pod);
  if (const auto last_run = restarted ? short_run_of(*restarted) : std::nullopt;
      last_run && uptime < *last_run + time.quiet && (restarted->restarts > 1 || !has_worked)) {
    return NotReadyReason{
        restarted->restarts > 1 || is_behind ? NotReadyReason::Kind::stuck : NotReadyReason::Kind::moving,
        title_of(pod), fmt::format("the operator's {} after running for {} s", restarted->text(), last_run->count()),
        fmt::format("It may lack a right or a CRD that its release needs: kubectl logs -n {} {} -c {} --previous",
                    shell_quote(pod.ns()), shell_quote(pod.name()), shell_quote(restarted->name))};
  }
  const auto needed = quiet_periods_to_run * time.quiet;
  if (has_worked || uptime >= needed) {
    return std::nullopt;
  }
  return NotReadyReason{.object = title_of(pod),
                        .message = fmt::format("the operator is new, and has yet to write a status or run for {:g} s",
                                               std::chrono::duration<double>(needed).count()),
                        .is_queued = true};
}

}  // namespace belay::apply
