#pragma once

#include <optional>
#include <string>

#include "doctor/times.hpp"

namespace belay::doctor {

// Why a pod is not ready.
struct PodProblem {
  std::string cause;
  bool is_certain = true;  // it is not just slow
  std::string image;       // that cannot be pulled
  std::string container;   // that crashes
};

// Nothing for a pod that is ready, or that has only just begun.
std::optional<PodProblem> problem_of(const Object& pod, Seconds now);

// The command that shows more of it.
std::string inspect_command(const Object& pod, const PodProblem& problem);

}  // namespace belay::doctor
