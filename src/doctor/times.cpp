#include "doctor/times.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "kube/time.hpp"

namespace belay::doctor {

std::optional<Seconds> time_in(const Node& text) {
  // A clock counts nanoseconds, and overflows on the year 1 that Go writes for "never".
  const bool is_in_range = text.text() >= "1970" && text.text() < "2200";
  const auto time = is_in_range ? kube::parse_time(text.text()) : std::nullopt;
  return time ? std::optional<Seconds>(std::chrono::system_clock::to_time_t(*time)) : std::nullopt;
}

Seconds since(const Node& text, Seconds now) { return now - time_in(text).value_or(now); }

Seconds age_of(const Object& object, Seconds now) { return since(object["metadata"]["creationTimestamp"], now); }

std::optional<Seconds> last_write_to(const Object& object, std::string_view field) {
  std::optional<Seconds> latest;
  for (const auto& write : object["metadata"]["managedFields"].items()) {
    if (write["fieldsV1"].find("f:" + std::string(field)) != nullptr) {
      latest = std::max(latest, time_in(write["time"]));
    }
  }
  return latest;
}

std::string duration_text(Seconds span) {
  const auto in = [&](Seconds unit, std::string_view noun) {
    return count_of(static_cast<std::size_t>(std::max<Seconds>(span, 0) / unit), noun);
  };
  if (span >= 2 * day) {
    return in(day, "day");
  }
  return span >= hour ? in(hour, "hour") : in(minute, "minute");
}

std::optional<Seconds> longest_gap(std::string_view schedule) {
  constexpr Seconds year = 366 * day;
  static constexpr auto named = std::to_array<std::pair<std::string_view, Seconds>>({{"@hourly", hour},
                                                                                     {"@daily", day},
                                                                                     {"@midnight", day},
                                                                                     {"@weekly", 7 * day},
                                                                                     {"@monthly", 31 * day},
                                                                                     {"@yearly", year},
                                                                                     {"@annually", year}});
  auto fields = split(schedule, ' ');
  std::erase_if(fields, [](std::string_view field) { return field.empty() || field.contains("TZ="); });
  if (fields.size() != 5) {
    const auto* known = std::ranges::find(named, trim(schedule), &std::pair<std::string_view, Seconds>::first);
    return known == named.end() ? std::nullopt : std::optional(known->second);
  }
  // From the coarsest field that is restricted: it repeats within the next larger unit, or at its own step.
  struct Field {
    std::size_t index;
    Seconds unit;
    Seconds cycle;
  };
  for (const auto [index, unit, cycle] :
       {Field{3, 31 * day, year}, Field{2, day, 31 * day}, Field{4, day, 7 * day}, Field{1, hour, day}}) {
    if (const auto field = fields[index]; field != "*" && field != "?") {
      const auto step = field.starts_with("*/") ? parse_integer(field.substr(2)) : std::nullopt;
      // Only some months have the last days.
      const bool skips_months = index == 2 && parse_integer(field) > 28;
      return step ? std::clamp<Seconds>(*step, 1, cycle / unit) * unit : cycle * (skips_months ? 2 : 1);
    }
  }
  return hour;
}

}  // namespace belay::doctor
