#pragma once

#include <string_view>
#include <vector>

#include "judge/change.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Facts about a CRD, given as `--fact [CRD:]NAME=VALUE` with the CRD's full name.
inline constexpr std::string_view stored_versions_fact = "storedVersions";  // separated by commas
inline constexpr std::string_view objects_fact = "objects";                 // how many the cluster has

// Judges changes to CRDs themselves, and the API versions that resources are written in.
void judge_crds(const Change& change, std::vector<Finding>& findings);

}  // namespace belay::judge
