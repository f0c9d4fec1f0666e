#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace belay::inline base {

// Nanoseconds of a text such as `1h30m`, as Go reads it.
std::optional<std::int64_t> parse_duration(std::string_view text);
// The same for the value of a flag, where a bare number is seconds and a negative time is refused.
std::optional<std::int64_t> parse_duration_flag(std::string_view text);

}  // namespace belay::inline base
