#pragma once

#include <span>
#include <vector>

#include "plan/search/graph.hpp"

namespace belay::plan {

// Where one move leads: to another stop, or to another setting.
struct SearchStep {
  std::size_t stop = 0;
  KnobValues knob_values;
  bool moves_operator = false;
  bool rolls = false;
};

struct SearchResult {
  std::vector<SearchStep> steps;
  Cost cost;
  std::vector<Finding> blockers;  // why there is no route; none if there is one

  bool blocks_operator = false;  // the obstacles stand before its last stop

  bool exists() const { return blockers.empty(); }
  // The stops after the first.
  std::vector<std::size_t> operator_path() const;
};

// With an itinerary, the operator stops at exactly those stops.
SearchResult find_cheapest_path(SearchGraph& graph, std::span<const std::size_t> operator_path = {});

}  // namespace belay::plan
