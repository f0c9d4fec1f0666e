#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace belay::kube {

using Time = std::chrono::system_clock::time_point;

// Reads an RFC 3339 time to the second; nothing if the text is not one.
std::optional<Time> parse_time(std::string_view text);

// RFC 3339 in UTC with microseconds, which every time field of the API accepts.
std::string format_time(Time time);

}  // namespace belay::kube
