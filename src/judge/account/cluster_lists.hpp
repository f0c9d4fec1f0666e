#pragma once

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Accounts for each list that a cluster refused or failed to give. One that could change the verdict is unread.
void account_for_refused_lists(const state::State* from, const state::State& to, const Pairing& pairing,
                               Report& report);

}  // namespace belay::judge
