#pragma once

#include "plan/ladder.hpp"

namespace belay::plan {

// A field that holds a version, or would.
struct VersionField {
  const Object* object;
  Path path;
  std::string knob;
  bool is_agent = false;
};

std::vector<VersionField> version_fields(const state::State& state);

enum class Pinning {
  versions,  // of operators and knobs
  all,       // and every other field of a datastore that a value sets, so that new defaults do not leak
};

// The values that would make a chart render the operators and datastores of `wanted`, as far as they can be traced.
// `plain` is its render without pins.
Node pins_for(const ChartRenderer& chart, const Inventory& plain, const state::State& wanted, Pinning pinning);

// The first version of `wanted` that `rendered` does not have, as a finding. Agents do not count.
std::optional<Finding> missed_pin(const state::State& wanted, const state::State& rendered);

}  // namespace belay::plan
