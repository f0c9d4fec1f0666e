#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "doctor/times.hpp"

// The names and commands that findings are made of.
namespace belay::doctor {

// A member's pod is called WORKLOAD-ORDINAL, and its claim TEMPLATE-WORKLOAD-ORDINAL.
struct NumberedName {
  explicit NumberedName(std::string_view name);

  std::string_view stem;
  std::optional<std::int64_t> ordinal;
};

// `kubectl -n NAMESPACE VERB KIND NAME`, quoted for a shell.
std::string kubectl(std::string_view verb, const Object& object);
// That with `patch`, and a JSON merge patch.
std::string kubectl_patch(const Object& object, const Node& patch);

}  // namespace belay::doctor
