#pragma once

#include <string_view>

#include "rules/options.hpp"
#include "state/state.hpp"

namespace belay::profile_test {

// For each datastore of `to`, how its profile's rules, gates and inputs evaluate; `from` may be null. With a `rule_id`
// it has everything that can report that id, with the variables behind it. Without, it has what fires or differs.
Node explain(const state::State* from, const state::State& to, const Options& options, std::string_view rule_id);

}  // namespace belay::profile_test
