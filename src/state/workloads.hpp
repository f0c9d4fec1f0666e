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
};

std::vector<WorkloadInstance> workloads_of(Evaluator& evaluator);

// Those that hold data or a vote: not routers and proxies.
std::int64_t count_members(const std::vector<WorkloadInstance>& groups);

}  // namespace belay::state
