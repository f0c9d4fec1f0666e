#include "kube/time.hpp"

#include <fmt/chrono.h>

#include <ctime>

namespace belay::kube {

std::optional<Time> parse_time(std::string_view text) {
  const std::string terminated(text);
  std::tm parts{};
  const char* rest = ::strptime(terminated.c_str(), "%Y-%m-%dT%H:%M:%S", &parts);
  if (!rest) {
    return std::nullopt;
  }
  const auto zone = terminated.find_first_not_of(".0123456789", rest - terminated.c_str());
  if (zone == std::string::npos || !::strptime(&terminated[zone], "%z", &parts)) {
    return std::nullopt;
  }
  const std::chrono::seconds offset{parts.tm_gmtoff};
  return std::chrono::system_clock::from_time_t(::timegm(&parts)) - offset;
}

std::string format_time(Time time) {
  const auto fraction =
      std::chrono::floor<std::chrono::microseconds>(time.time_since_epoch() % std::chrono::seconds(1));
  return fmt::format("{:%FT%T}.{:06}Z", fmt::gmtime(std::chrono::system_clock::to_time_t(time)), fraction.count());
}

}  // namespace belay::kube
