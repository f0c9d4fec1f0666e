#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "apply/health/gate.hpp"
#include "rules/finding.hpp"

namespace belay::climb {

// How `wait` or `apply` ended.
struct Outcome {
  enum class Kind {
    done,
    failed,   // a write failed, or the gate did not open
    paused,   // a person has to do or say something
    refused,  // going on would not be safe
  };

  Kind kind = Kind::done;
  std::string message;
  std::vector<Hold> holds;
  std::vector<Finding> findings;  // of a rung that the judge now refuses
  std::size_t climbed = 0;        // rungs that have landed and settled
  std::size_t rungs = 0;
  std::vector<std::string> notes;  // where things stand, and the ways on and back

  int exit_status() const;
};

// Ends a climb before the top.
class Halt : public Error {
public:
  explicit Halt(Outcome why) : Error("{}", why.message), outcome(std::move(why)) {}

  Outcome outcome;
};

template <typename... Args>
[[noreturn]] void halt(Outcome::Kind kind, fmt::format_string<Args...> format, Args&&... args) {
  throw Halt({kind, fmt::format(format, std::forward<Args>(args)...)});
}

inline int Outcome::exit_status() const {
  if (kind == Kind::refused) {
    return findings.empty() ? 4 : belay::exit_status(Report{findings}.verdict());
  }
  return static_cast<int>(kind);
}

}  // namespace belay::climb
