#pragma once

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Reports what belay could not render of a repository, where the change touches it or moves an operator that may run
// something in it. With no FROM, all of it counts. Also says which changes wait for a suspended owner.
void judge_unread(const state::State* from, const state::State& to, const Pairing& pairing, Report& report);

Finding not_judged(const Unread& unread);

}  // namespace belay::judge
