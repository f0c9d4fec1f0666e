#include "k8s/pod.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"

namespace belay::inline k8s {

bool is_pod_ready(const Object& pod) { return is_condition_true(pod.root(), "Ready"); }

bool has_pod_finished(const Object& pod) {
  return pod["status"]["phase"].text() == "Succeeded" || pod["status"]["phase"].text() == "Failed";
}

std::optional<StuckContainer> stuck_container(const Object& pod) {
  for (const bool is_init : {true, false}) {
    for (const auto& status : pod["status"][is_init ? "initContainerStatuses" : "containerStatuses"].items()) {
      const auto& waiting = status["state"]["waiting"];
      const auto reason = waiting["reason"].text();
      if (reason.empty() || reason == "PodInitializing" || reason == "ContainerCreating") {
        continue;
      }
      const auto* container = find_by(pod["spec"][is_init ? "initContainers" : "containers"].items(), status["name"],
                                      [](const Node& each) { return each["name"]; });
      return StuckContainer{.name = status["name"].text(),
                            .image = (container ? *container : status)["image"].text(),
                            .is_init = is_init,
                            .reason = reason,
                            .message = waiting["message"].text(),
                            .last_exit = status["lastState"]["terminated"]};
    }
  }
  return std::nullopt;
}

std::string RestartedContainer::text() const {
  const auto how = last_exit.is_null() ? ""
                                       : fmt::format(" (last {}, exit status {})", last_exit["reason"].text(),
                                                     last_exit["exitCode"].spelling());
  return fmt::format("container {} has restarted {}{}", name,
                     restarts == 1 ? "once" : count_of(static_cast<std::size_t>(restarts), "time"), how);
}

std::optional<RestartedContainer> restarted_container(const Object& pod) {
  std::optional<RestartedContainer> most;
  for (const auto& status : pod["status"]["containerStatuses"].items()) {
    if (const auto restarts = status["restartCount"].integer().value_or(0); restarts > (most ? most->restarts : 0)) {
      most = RestartedContainer{status["name"].text(), restarts, status["lastState"]["terminated"]};
    }
  }
  return most;
}

}  // namespace belay::inline k8s
