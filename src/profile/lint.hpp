#pragma once

#include <span>
#include <string>
#include <vector>

#include "k8s/object.hpp"
#include "profile/profile.hpp"

namespace belay::profile {

// The gaps in a profile that compiles. With the vendor's CRDs among `objects`, those include the top-level fields that
// it does not classify.
std::vector<std::string> lint_profile(const Profile& profile, std::span<const Object> objects);

}  // namespace belay::profile
