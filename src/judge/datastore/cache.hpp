#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "judge/datastore/assess.hpp"
#include "judge/pairing.hpp"

namespace belay::judge {

// Remembers assessments, so that a fleet costs about one for each distinct configuration. A precedent is used only if
// all that went into it is the same: the resources, their operators, the facts, and every neighbour that was looked up.
//
// The namespace may differ, unless a condition read it. So may the name, if it has the same form, no profile mentions
// it, and one datastore of another name has been assessed in full and came out the same.
class AssessmentCache {
public:
  explicit AssessmentCache(const profile::Profiles& profiles) : profiles_(&profiles) {}

  // The result lasts until the next call.
  const Assessment& recall_or(const Evaluators& subjects, std::optional<Deployer> deployer,
                              const std::function<Assessment()>& assess);

private:
  struct Precedent {
    Evaluators subjects;  // as they were assessed, with what they looked up
    Assessment assessment;
    std::optional<bool> holds_for_other_names;  // none: not yet tried
  };

  bool is_mentioned(std::string_view name);

  const profile::Profiles* profiles_;
  std::unordered_set<std::string_view> words_;  // of every profile, once a name has to be looked up
  std::unordered_map<std::uint64_t, Precedent> precedents_;
  Assessment latest_;
};

}  // namespace belay::judge
