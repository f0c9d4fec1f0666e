#pragma once

#include <functional>
#include <unordered_map>

#include "judge/datastore/assess.hpp"
#include "judge/pairing.hpp"

namespace belay::judge {

// Remembers assessments, so that one datastore repeated in many namespaces is assessed once. An entry is used only if
// all that went into it is the same: the resources with their names, their operators, the facts, and every object that
// a condition looked up. Only the namespace may differ, and only if no condition read it.
class AssessmentCache {
public:
  Assessment find_or(const Evaluators& evaluators, std::optional<Deployer> deployer,
                     const std::function<Assessment()>& assess);

private:
  struct Cached {
    Evaluators evaluators;  // as they were assessed, with what they looked up
    std::optional<Deployer> deployer;
    Assessment assessment;
  };

  std::unordered_map<std::uint64_t, Cached> entries_;
};

}  // namespace belay::judge
