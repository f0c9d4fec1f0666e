#pragma once

#include <span>
#include <vector>

#include "plan/search/graph.hpp"

namespace belay::plan {

// The node after one move, which changes either the operator's stop or the datastore's knob values.
struct SearchStep {
  std::size_t stop = 0;
  KnobValues knob_values;
  bool moves_operator = false;
  bool rolls = false;
};

struct SearchResult {
  std::vector<SearchStep> steps;
  Cost cost;
  std::vector<Finding> blockers;  // why there is no path; empty if there is one

  bool blocks_operator = false;  // the operator cannot reach its last stop

  bool exists() const { return blockers.empty(); }
  // The stops that the operator moves to, in order.
  std::vector<std::size_t> operator_path() const;
};

// The ladder search: A* from FROM to TO. If `operator_path` is given, the operator stops at exactly those stops.
SearchResult find_cheapest_path(SearchGraph& graph, std::span<const std::size_t> operator_path = {});

}  // namespace belay::plan
