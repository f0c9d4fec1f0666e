#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "state/evaluator.hpp"

namespace belay {

// One group of pods that a datastore has in one state.
struct Group {
  const Workload* workload = nullptr;
  std::string name;
  std::int64_t members = 0;
  std::unique_ptr<Frame> frame;
};

std::vector<Group> groups_of(Subject& subject);

// Those that hold data or a vote: not routers and proxies.
std::int64_t count_members(const std::vector<Group>& groups);

}  // namespace belay
