#pragma once

#include <string>
#include <vector>

#include "plan/ladder.hpp"

namespace belay::plan {

// The judge's verdict on one step, assuming that a person first checks or sets the facts that it needs.
struct StepVerdict {
  Report report;
  std::vector<Precondition> gates;      // facts that were not known, and are taken to hold
  std::vector<Precondition> actions;    // facts that a person must change first
  std::vector<std::string> unmigrated;  // CRDs that drop a version which may still be stored
  std::vector<Finding> blockers;        // what remains blocked or unknown
  std::vector<Fact> facts;              // those given, then the gates and actions
};

// Tells profiles that `belay apply` makes the change, and with it does what the deployer would not.
inline Fact applied_by_belay() { return {"", "applied-by-belay", "true"}; }

StepVerdict judge_step(const state::State& from, const state::State& to, Options options);

// Whether a finding keeps a step from being a rung.
inline bool is_blocker(const Finding& finding) { return finding.counts() && finding.severity >= Severity::unknown; }

// The blockers of `state` that `deployed` does not have, and that no precondition resolves.
std::vector<Finding> new_faults(const Report& deployed, const state::State& state, const Options& options);

bool has_outage(const Report& report);

}  // namespace belay::plan
