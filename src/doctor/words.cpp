#include "doctor/words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "document/write.hpp"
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

bool is_deleted(const Object& object) { return !object["metadata"]["deletionTimestamp"].is_null(); }

NumberedName::NumberedName(std::string_view name)
    : stem(name.substr(0, name.rfind('-'))), ordinal(parse_integer(name.substr(name.rfind('-') + 1))) {}

std::string span_words(Seconds span) {
  const auto in = [&](Seconds unit, std::string_view noun) {
    return count_of(static_cast<std::size_t>(std::max<Seconds>(span, 0) / unit), noun);
  };
  if (span >= 2 * day) {
    return in(day, "day");
  }
  return span >= hour ? in(hour, "hour") : in(minute, "minute");
}

std::string kubectl(std::string_view verb, const Object& object) {
  const auto kind = lower_case(object.kind()) + (object.group().contains('.') ? "." + std::string(object.group()) : "");
  return fmt::format("kubectl {}{} {} {}", object.ns().empty() ? "" : "-n " + shell_quote(object.ns()) + " ", verb,
                     shell_quote(kind), shell_quote(object.name()));
}

std::string kubectl_patch(const Object& object, const Node& patch) {
  return fmt::format("{} --type merge -p {}", kubectl("patch", object), shell_quote(trim(to_json(patch))));
}

Finding found(std::string_view rule, Severity severity, const Object& object, std::string message, std::string fix,
              const Path& field) {
  return Finding{.rule = std::string(rule), .severity = severity, .message = std::move(message), .fix = std::move(fix)}
      .at(object, field);
}

}  // namespace belay::doctor
