#pragma once

#include <map>
#include <string>
#include <vector>

#include "plan/fleet/equivalence.hpp"

namespace belay::plan {

// What one team does on one rung: its operator moves, or some of its datastores do.
struct GroupStep {
  std::optional<std::size_t> stop;
  std::map<std::size_t, KnobValues> edits;  // by configuration
};

// The turns that share a rung.
struct ScheduledStep {
  bool moves_operators = false;
  std::vector<std::pair<const OperatorGroup*, GroupStep>> group_steps;
};

struct Schedule {
  std::vector<ScheduledStep> steps;
  std::vector<Finding> blockers;
  std::vector<std::string> holding_back;
};

// Solves each configuration once, settles on the stops of each operator, and lets all that can move together do so.
Schedule schedule_fleet(const Fleet& fleet, const Endpoints& endpoints, const Options& options);

}  // namespace belay::plan
