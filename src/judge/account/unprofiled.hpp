#pragma once

#include <optional>

#include "judge/account/edits.hpp"
#include "rules/finding.hpp"

// Resources and operators that hold data, and have no profile.
namespace belay::judge {

// Whether a custom resource asks for storage, or is of an API group that is known to hold data.
bool is_data_resource(const ObjectEdit& edit);
bool runs_data_operator(const Object& workload);

// Both take an object that is edited or deleted. They give nothing for an edit that has no effect.
std::optional<Finding> judge_unprofiled_resource(const ObjectEdit& edit, const Change& change);
std::optional<Finding> judge_unprofiled_operator(const ObjectEdit& edit);

}  // namespace belay::judge
