#pragma once

#include <filesystem>
#include <span>

#include "plan/saved_plan.hpp"
#include "planfile/plan_inputs.hpp"

// The folder of a saved plan; plan/saved_plan.hpp describes what is in it.
namespace belay::planfile {

// Replaces the plan that is there, and touches no other file: one that is in the way is an Error. Every file has mode
// 0600, and a new or empty folder gets 0700. A full disk leaves the earlier plan, and an interrupt one of the two.
// After SIGKILL, read_plan refuses what is there and the next write clears it away. Returns the plan with its charts
// and files filled in.
plan::SavedPlan write_plan(const std::filesystem::path& folder, plan::SavedPlan plan, const plan::Ladder& ladder,
                           const state::State& from, std::span<const ChartPair> charts);

// Throws an Error that names the cause unless the folder holds a whole plan.
plan::SavedPlan read_plan(const std::filesystem::path& folder);

}  // namespace belay::planfile
