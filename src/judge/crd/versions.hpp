#pragma once

#include <string_view>

namespace belay::judge {

// Facts about a CRD, given as `--fact [CRD:]NAME=VALUE` with the CRD's full name.
inline constexpr std::string_view stored_versions_fact = "storedVersions";  // separated by commas
inline constexpr std::string_view objects_fact = "objects";                 // how many the cluster has

}  // namespace belay::judge
