#pragma once

#include <span>
#include <vector>

#include "plan/search/graph.hpp"

namespace belay {

// Where one move leads: to another stop, or to another setting.
struct Leg {
  std::size_t stop = 0;
  Setting setting;
  bool moves_operator = false;
  bool rolls = false;
};

struct Route {
  std::vector<Leg> legs;
  Cost cost;
  std::vector<Finding> obstacles;  // why there is no route; none if there is one

  bool strands_the_operator = false;  // the obstacles stand before its last stop

  bool exists() const { return obstacles.empty(); }
  // The stops after the first.
  std::vector<std::size_t> itinerary() const;
};

// With an itinerary, the operator stops at exactly those stops.
Route cheapest_route(Terrain& terrain, std::span<const std::size_t> itinerary = {});

}  // namespace belay
