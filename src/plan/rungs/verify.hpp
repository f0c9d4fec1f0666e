#pragma once

#include <vector>

#include "plan/ladder.hpp"
#include "plan/rungs/candidates.hpp"

namespace belay::plan {

struct VerifiedRungs {
  std::vector<Rung> rungs;
  std::vector<Finding> blockers;  // of the first pitch that the judge refuses
  std::vector<Fact> facts;        // at the top
};

// Judges the real documents of each pitch, and puts before it the rungs that it needs: what a person must do, and the
// migration of stored versions. A pitch that changes nothing is left out.
VerifiedRungs verify_rungs(const SharedState& start, const std::vector<CandidateRung>& candidates,
                           const Options& options);

}  // namespace belay::plan
