#pragma once

#include "plan/ladder.hpp"

namespace belay {

// A field that holds a version, or would.
struct VersionField {
  const Object* object;
  Path path;
  std::string knob;
  bool is_agent = false;
};

std::vector<VersionField> version_fields(const State& state);

enum class Pinning {
  versions,  // of operators and knobs
  all,       // and every other field of a datastore that a value sets, so that new defaults do not leak
};

// The values that would make a chart render the operators and datastores of `wanted`, as far as they can be traced.
// `plain` is its render without pins.
Node pins_for(const Renderer& chart, const Inventory& plain, const State& wanted, Pinning pinning);

// The first version of `wanted` that `rendered` does not have, as a finding. Agents do not count.
std::optional<Finding> missed_pin(const State& wanted, const State& rendered);

}  // namespace belay
