#pragma once

#include <span>
#include <vector>

#include "plan/search/graph.hpp"

namespace belay::plan {

// Where one move leads: to another stop, or to another setting.
struct SearchStep {
  std::size_t stop = 0;
  KnobValues setting;
  bool moves_operator = false;
  bool rolls = false;
};

struct SearchResult {
  std::vector<SearchStep> legs;
  Cost cost;
  std::vector<Finding> blockers;  // why there is no route; none if there is one

  bool strands_the_operator = false;  // the obstacles stand before its last stop

  bool exists() const { return blockers.empty(); }
  // The stops after the first.
  std::vector<std::size_t> itinerary() const;
};

// With an itinerary, the operator stops at exactly those stops.
SearchResult cheapest_route(SearchGraph& terrain, std::span<const std::size_t> itinerary = {});

}  // namespace belay::plan
