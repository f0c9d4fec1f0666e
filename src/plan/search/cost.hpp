#pragma once

#include <compare>
#include <cstdint>

namespace belay {

// Compared in this order. Those after `rungs` only break ties.
struct Cost {
  std::int64_t outages = 0;
  std::int64_t rolls = 0;
  std::int64_t rungs = 0;
  std::int64_t improvised = 0;  // stops for which no source holds the vendor's release
  std::int64_t age = 0;         // how far its stops are from the last
  std::int64_t engine_moves = 0;
  std::int64_t haste = 0;  // edits that hold TO's other changes, or a pin

  Cost operator+(const Cost& other) const {
    return {outages + other.outages, rolls + other.rolls,
            rungs + other.rungs,     improvised + other.improvised,
            age + other.age,         engine_moves + other.engine_moves,
            haste + other.haste};
  }
  auto operator<=>(const Cost&) const = default;
};

}  // namespace belay
