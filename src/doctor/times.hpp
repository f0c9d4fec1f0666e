#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "doctor/doctor.hpp"

namespace belay::doctor {

inline constexpr Seconds minute = 60;
inline constexpr Seconds hour = 60 * minute;
inline constexpr Seconds day = 24 * hour;

// Nothing unless the node is an RFC 3339 time.
std::optional<Seconds> time_in(const Node& text);
// How long ago; zero if the node is no time, so that nothing undated counts as old.
Seconds since(const Node& text, Seconds now);
Seconds age_of(const Object& object, Seconds now);
// The last write by a manager of that top-level field. Nothing for an export without managedFields, which is kubectl's
// default.
std::optional<Seconds> last_write_to(const Object& object, std::string_view field);

// "40 minutes", "3 days"
std::string duration_text(Seconds span);

// No two runs of a cron schedule are further apart than this. Nothing if it cannot be read.
std::optional<Seconds> longest_gap(std::string_view schedule);

}  // namespace belay::doctor
