#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "k8s/object.hpp"

namespace belay::inline k8s {

bool is_pod_ready(const Object& pod);
// Whether all its containers have ended for good, as a Job's do.
bool has_pod_finished(const Object& pod);

// A container that waits for a reason other than a normal start. The views are into its pod.
struct StuckContainer {
  std::string_view name;
  std::string_view image;
  bool is_init = false;
  std::string_view reason;  // CrashLoopBackOff, ErrImagePull, CreateContainerConfigError...
  std::string_view message;
  Node last_exit;  // its `lastState.terminated`; null if it has never run
};

// The first such container of a pod, init containers first.
std::optional<StuckContainer> stuck_container(const Object& pod);

// A container that the kubelet has started again. The view is into its pod.
struct RestartedContainer {
  std::string_view name;
  std::int64_t restarts = 0;
  Node last_exit;  // its `lastState.terminated`

  // "container server has restarted 2 times (last Error, exit status 1)"
  std::string text() const;
};

// The one with the most restarts.
std::optional<RestartedContainer> restarted_container(const Object& pod);

}  // namespace belay::inline k8s
