#pragma once

#include <compare>
#include <cstdint>

namespace belay::plan {

// Compared in this order. Those after `rungs` only break ties.
struct Cost {
  std::int64_t outages = 0;
  std::int64_t rolls = 0;
  std::int64_t rungs = 0;
  std::int64_t stops_without_source = 0;  // stops for which no source holds the vendor's release
  std::int64_t distance_from_target = 0;  // prefers newer stops: their distances from the last, summed
  std::int64_t engine_moves = 0;
  std::int64_t early_edits = 0;  // edits that bring in TO's other changes, or pin a derived value

  Cost operator+(const Cost& other) const {
    return {outages + other.outages,
            rolls + other.rolls,
            rungs + other.rungs,
            stops_without_source + other.stops_without_source,
            distance_from_target + other.distance_from_target,
            engine_moves + other.engine_moves,
            early_edits + other.early_edits};
  }
  auto operator<=>(const Cost&) const = default;
};

}  // namespace belay::plan
