#pragma once

#include <map>
#include <string>
#include <vector>

#include "plan/fleet/equivalence.hpp"

namespace belay::plan {

// What one group does on one rung: its operator moves to `stop`, or some of its datastores are edited.
struct GroupStep {
  std::optional<std::size_t> stop;
  std::map<std::size_t, KnobValues> edits;  // by class index
};

// The steps of all groups that share one rung.
struct ScheduledStep {
  bool moves_operators = false;
  std::vector<std::pair<const OperatorGroup*, GroupStep>> group_steps;
};

struct Schedule {
  std::vector<ScheduledStep> steps;
  std::vector<Finding> blockers;
  std::vector<std::string> holding_back;
};

// Searches once for each class, chooses one path for each operator, and merges the groups' steps into shared rungs.
Schedule schedule_fleet(const Fleet& fleet, const Endpoints& endpoints, const Options& options);

}  // namespace belay::plan
