#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace belay::inline base {

// belay could not run: bad input or no access. The command prints it and exits 1, so the message names the cause and
// the next thing to try, and never holds a secret. What belay thinks of valid input is a Finding, not an Error.
class Error : public std::runtime_error {
public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace belay::inline base
