#pragma once

#include <optional>
#include <string_view>

#include "profile/profile.hpp"

namespace belay::profile {

// `catalogue` with the releases that the profile's `import` finds in one of its vendor's files; nothing if it finds
// none. What the file does not speak of stays. Throws an Error that names `origin` if the result is no catalogue.
std::optional<Node> import_releases(const Profile& profile, const Node& catalogue, const Node& file,
                                    std::string_view origin);

}  // namespace belay::profile
