#pragma once

#include <vector>

#include "plan/ladder.hpp"
#include "plan/rungs/candidates.hpp"

namespace belay::plan {

struct VerifiedRungs {
  std::vector<Rung> rungs;
  std::vector<Finding> blockers;  // of the first candidate that the judge refuses
  std::vector<Fact> facts;        // after the last rung
};

// Judges each candidate on the whole state, and inserts the rungs that must precede it: manual steps and migrations of
// stored versions. Leaves out a candidate that changes nothing. Titles and health gates are worded here because saved
// plans keep them.
VerifiedRungs verify_rungs(const SharedState& start, const std::vector<CandidateRung>& candidates,
                           const Options& options);

}  // namespace belay::plan
