#pragma once

#include <string>
#include <vector>

#include "plan/objects.hpp"
#include "planfile/plan_inputs.hpp"

namespace belay::set {

// An edit to what charts render, as an edit to their values.
struct ChangedValues {
  plan::SharedState state;                  // as the charts render it with the new values
  std::vector<planfile::ChartPair> charts;  // each with those values, and as it was
  std::vector<std::string> notes;
};

// If some edited field has no value that sets it, the state is `wanted`, there are no charts, and a note says so.
ChangedValues as_chart_values(const source::Source& source, const state::State& now, const plan::SharedState& wanted);

// A blocker for the first object that the ladder edits and that `apply` would refuse to write, as another tool owns it.
std::optional<Finding> first_unwritable(const plan::Ladder& ladder, const state::State& now, const Options& options);

}  // namespace belay::set
