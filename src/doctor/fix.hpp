#pragma once

#include <functional>

#include "doctor/doctor.hpp"
#include "kube/client.hpp"

// `doctor --fix`, the only part of `doctor` that writes to a cluster.
namespace belay::doctor {

struct FixOptions {
  kube::Target cluster;
  bool dry_run = false;
  std::function<bool(std::string_view question)> confirm;
  std::function<void(std::string_view message)> say;
};

// Deletes the replaceable pods, except any that changed since the diagnosis. True if the diagnosis is now out of date.
bool delete_stuck_pods(const Diagnosis& diagnosis, const FixOptions& options);

}  // namespace belay::doctor
