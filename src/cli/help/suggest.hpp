#pragma once

#include <span>
#include <string>
#include <string_view>

namespace belay::cli {

// " (did you mean X?)" if `typed` looks like a typo of one of `known`, else nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known);

}  // namespace belay::cli
