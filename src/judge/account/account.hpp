#pragma once

#include <unordered_set>

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Enters every added, changed or removed object in the report's account, with a finding for each that is unread.
// `profiled` are the objects that a profile has read. Call it after the other rules: what they report is judged.
void account_for_objects(const state::State& from, const state::State& to, const Pairing& pairing, const Change& change,
                         const std::unordered_set<const Object*>& profiled, Report& report);

// For a single state: the Flux and Argo CD objects in it whose charts and folders were not read.
void report_unrendered(const state::State& state, Report& report);

}  // namespace belay::judge
