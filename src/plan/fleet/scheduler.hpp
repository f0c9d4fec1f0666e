#pragma once

#include <map>
#include <string>
#include <vector>

#include "plan/fleet/equivalence.hpp"

namespace belay {

// What one team does on one rung: its operator moves, or some of its datastores do.
struct Turn {
  std::optional<std::size_t> stop;
  std::map<std::size_t, Setting> settings;  // by configuration
};

// The turns that share a rung.
struct Beat {
  bool moves_operators = false;
  std::vector<std::pair<const Team*, Turn>> turns;
};

struct Schedule {
  std::vector<Beat> beats;
  std::vector<Finding> obstacles;
  std::vector<std::string> holding_back;
};

// Solves each configuration once, settles on the stops of each operator, and lets all that can move together do so.
Schedule schedule_of(const Fleet& fleet, const Ends& ends, const Options& options);

}  // namespace belay
