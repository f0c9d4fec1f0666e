#include "doctor/pod_problem.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "doctor/kubectl_commands.hpp"
#include "k8s/live.hpp"
#include "k8s/pod.hpp"

namespace belay::doctor {
namespace {

constexpr Seconds time_to_fail_probes = 2 * minute;
constexpr Seconds time_to_schedule = 5 * minute;  // an autoscaler may be adding a node
constexpr Seconds time_to_start = 30 * minute;

PodProblem container_problem(const StuckContainer& stuck) {
  const auto container = fmt::format("its {} {}", stuck.is_init ? "init container" : "container", stuck.name);
  if (stuck.reason.contains("Image")) {
    // The runtime wraps the cause in layers that each repeat the image.
    const auto innermost = stuck.message.contains(": ") ? stuck.message.substr(stuck.message.rfind(": ")) : "";
    return {.cause = fmt::format("{} cannot pull {} ({}{})", container, stuck.image, stuck.reason, innermost),
            .image = std::string(stuck.image)};
  }
  if (stuck.reason == "CrashLoopBackOff") {
    const auto& last = stuck.last_exit;
    const auto how =
        last.is_null() ? "" : fmt::format(": {}, exit status {}", last["reason"].text(), last["exitCode"].spelling());
    return {.cause = fmt::format("{} keeps crashing ({}{})", container, stuck.reason, how),
            .container = std::string(stuck.name)};
  }
  return {.cause = fmt::format("{} cannot start ({}: {})", container, stuck.reason, stuck.message)};
}

}  // namespace

std::optional<PodProblem> problem_of(const Object& pod, Seconds now) {
  const auto& status = pod["status"];
  const auto& ready = condition_of(pod.root(), "Ready");
  if (is_pod_ready(pod) || is_being_deleted(pod) || status["phase"].text() == "Succeeded") {
    return std::nullopt;
  }
  if (const auto stuck = stuck_container(pod)) {
    return container_problem(*stuck);
  }
  const auto& scheduled = condition_of(pod.root(), "PodScheduled");
  if (scheduled["status"].text() == "False" && age_of(pod, now) >= time_to_schedule) {
    return PodProblem{fmt::format("no node takes it ({})", scheduled["message"].text())};
  }
  const auto waited =
      ready["lastTransitionTime"].is_null() ? age_of(pod, now) : since(ready["lastTransitionTime"], now);
  // A ready pod that crashes once turns unready at that moment. This one was unready for long before it ended.
  if (const auto restarted = restarted_container(pod); restarted && !restarted->last_exit["finishedAt"].is_null()) {
    const auto unready_before = waited - since(restarted->last_exit["finishedAt"], now);
    if (unready_before >= time_to_fail_probes || (unready_before > 0 && restarted->restarts >= 3)) {
      return PodProblem{
          .cause = fmt::format("it has not become ready in {}, and its {}", duration_text(waited), restarted->text()),
          .is_certain = false,
          .container = std::string(restarted->name)};
    }
  }
  if (waited >= time_to_start && !status.is_empty()) {
    return PodProblem{fmt::format("it has not been ready for {}", duration_text(waited)), false};
  }
  return std::nullopt;
}

std::string inspect_command(const Object& pod, const PodProblem& problem) {
  return problem.container.empty() ? kubectl("describe", pod)
                                   : fmt::format("kubectl -n {} logs {} -c {} --previous", shell_quote(pod.ns()),
                                                 shell_quote(pod.name()), shell_quote(problem.container));
}

}  // namespace belay::doctor
