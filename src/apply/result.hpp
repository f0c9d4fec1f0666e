#pragma once

#include <string>
#include <vector>

#include "apply/health/gate.hpp"
#include "base/error.hpp"
#include "rules/finding.hpp"

namespace belay::apply {

// How `wait` or `apply` ended.
struct ApplyResult {
  enum class Kind {
    done,
    failed,   // a write failed, or the gate did not open
    paused,   // a person has to do or say something
    refused,  // going on would not be safe
  };

  Kind kind = Kind::done;
  std::string message;
  std::vector<NotReadyReason> reasons;
  std::vector<Finding> findings;  // of a rung that the judge now refuses
  std::size_t rungs_done = 0;     // rungs that have landed and settled
  std::size_t rungs = 0;
  std::vector<std::string> notes;  // the current state, and how to resume or roll back

  int exit_status() const {
    if (kind == Kind::refused) {
      return findings.empty() ? 4 : belay::exit_status(Report{findings}.verdict());
    }
    return static_cast<int>(kind);
  }
};

// Thrown to end `apply` or `wait` early, with the result to report.
class ApplyStopped : public Error {
public:
  explicit ApplyStopped(ApplyResult why) : Error("{}", why.message), result(std::move(why)) {}

  ApplyResult result;
};

template <typename... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
  throw ApplyStopped({ApplyResult::Kind::refused, fmt::format(format, std::forward<Args>(args)...)});
}

template <typename... Args>
[[noreturn]] void pause_run(fmt::format_string<Args...> format, Args&&... args) {
  throw ApplyStopped({ApplyResult::Kind::paused, fmt::format(format, std::forward<Args>(args)...)});
}

}  // namespace belay::apply
