#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "doctor/doctor.hpp"

// The times, phrases and commands that findings are made of.
namespace belay::doctor {

inline constexpr Seconds minute = 60;
inline constexpr Seconds hour = 60 * minute;
inline constexpr Seconds day = 24 * hour;

std::optional<Seconds> time_in(const Node& text);
// How long ago; zero if the node is no time, so that nothing undated counts as old.
Seconds since(const Node& text, Seconds now);
Seconds age_of(const Object& object, Seconds now);
bool is_deleted(const Object& object);

// A member's pod is called WORKLOAD-ORDINAL, and its claim TEMPLATE-WORKLOAD-ORDINAL.
struct NumberedName {
  explicit NumberedName(std::string_view name);

  std::string_view stem;
  std::optional<std::int64_t> ordinal;
};

// "40 minutes", "3 days"
std::string span_words(Seconds span);

// `kubectl -n NAMESPACE VERB KIND NAME`, quoted for a shell.
std::string kubectl(std::string_view verb, const Object& object);
// That with `patch`, and a JSON merge patch.
std::string kubectl_patch(const Object& object, const Node& patch);

Finding found(std::string_view rule, Severity severity, const Object& object, std::string message, std::string fix,
              const Path& field = {});

}  // namespace belay::doctor
