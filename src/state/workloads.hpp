#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "state/evaluator.hpp"

namespace belay::state {

// One group of pods that a datastore has in one state.
struct WorkloadInstance {
  const profile::Workload* workload = nullptr;
  std::string name;
  std::int64_t members = 0;
  std::unique_ptr<EvaluationScope> scope;
  const WorkloadInstance* earlier = nullptr;  // the same one in the state before
};

// Each follows the same one among `earlier`, the workloads of the state before.
std::vector<WorkloadInstance> workloads_of(Evaluator& evaluator, std::span<const WorkloadInstance> earlier = {});

// Those that hold data or a vote: not routers and proxies.
std::int64_t count_members(const std::vector<WorkloadInstance>& groups);

}  // namespace belay::state
