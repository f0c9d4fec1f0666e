#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "profile/profile.hpp"
#include "profile/section.hpp"

namespace belay::profile {

// Gives the shared file that an `include` names, or an absent section.
using FindInclude = std::function<Section(std::string_view name)>;

// Throws an Error with the file and line of the first fault. The catalogue may be absent.
Profile load_profile(std::string name, const Section& file, const Section& catalogue, const FindInclude& find_include);

}  // namespace belay::profile
