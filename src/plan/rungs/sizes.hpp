#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "state/workloads.hpp"

// How large a datastore is, for showing what a rung changes besides versions.
namespace belay::plan {

inline constexpr std::array<std::string_view, 4> size_names{"members", "cpu", "memory", "storage"};
using Sizes = std::array<std::string, size_names.size()>;

// Of the groups that hold data. Values that differ between groups are listed, and one that is not set is empty.
Sizes sizes_of(const std::vector<state::WorkloadInstance>& groups);

// "memory to 2Gi", for each size of a datastore that differs. None if the object is no datastore in both states.
std::vector<std::string> size_changes(const state::State& from, const state::State& to, const ObjectId& id);

}  // namespace belay::plan
