#pragma once

#include <set>

#include "apply/runner.hpp"

namespace belay::apply {

// Which pods of a StatefulSet are leaders at one moment.
struct Leaders {
  std::set<std::string> leaders;  // names of pods; several where the members hold different data
  std::string basis;              // how that is known, or why it is not
  bool is_hidden = false;         // its engine has a leader, and the members could not be asked which
};

// Tries the pods' labels and annotations, then the database that --probe names, then kubectl exec in each member.
Leaders query_leader(const state::Datastore& datastore, const state::State& live, std::span<const Object> pods,
                     const ApplyOptions& options);

// The command that moves the leadership away from the pod; empty if its profile has none.
std::string handover_of(const state::Datastore& datastore, const state::State& live, const Object& pod);

}  // namespace belay::apply
