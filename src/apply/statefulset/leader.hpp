#pragma once

#include <set>

#include "apply/runner.hpp"

namespace belay::apply {

// Who leads among the pods of a StatefulSet at one moment.
struct Leaders {
  std::set<std::string> leaders;  // names of pods; several where the members hold different data
  std::string basis;              // how that is known, or why it is not
};

// Goes by the marks on the pods, then by the database that --probe names, then by what each member answers.
Leaders query_leader(const state::Datastore& datastore, const state::State& live, std::span<const Object> pods,
                     const ApplyOptions& options);

}  // namespace belay::apply
