#pragma once

#include <span>
#include <vector>

#include "cli/settings.hpp"
#include "plan/ladder.hpp"
#include "planfile/plan_inputs.hpp"

// What the verbs that end in a ladder share.
namespace belay::cli {

// --via, --out, --images
std::vector<Flag> planning_flags();

// Finds the ladder, with the releases that --via names. `charts` are TO's, if it has any.
plan::Ladder plan_change(const state::State& from, const state::State& to, std::span<const planfile::ChartPair> charts,
                         const Arguments& arguments, const Settings& settings);

void save_ladder(const std::string& folder, const plan::Ladder& ladder, const state::State& from,
                 const state::State& to, std::span<const planfile::ChartPair> charts, const Settings& settings);

// Saves it for --out, prints it or its images in the chosen format, and gives the exit status.
int answer_with_ladder(const plan::Ladder& ladder, const state::State& from, const state::State& to,
                       std::span<const planfile::ChartPair> charts, const Arguments& arguments,
                       const Settings& settings);

}  // namespace belay::cli
