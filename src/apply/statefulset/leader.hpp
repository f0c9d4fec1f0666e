#pragma once

#include <set>

#include "apply/runner.hpp"

namespace belay::climb {

// Who leads among the pods of a StatefulSet at one moment.
struct Leadership {
  std::set<std::string> leaders;  // names of pods; several where the members hold different data
  std::string basis;              // how that is known, or why it is not
};

// The `leader` section of a datastore's profile.
struct LeaderRecipe {
  Block block;  // `item` is a pod
  OptionalExpression marked;
  OptionalExpression asks;
};

// Throws an Error that names the profile's file and line if the section is faulty.
LeaderRecipe leader_recipe_of(const Profiles& profiles, const Profile& profile, const Model& model);

// Goes by the marks on the pods, then by the database that --probe names, then by what each member answers.
Leadership find_leader(const Datastore& datastore, const State& live, std::span<const Object> pods,
                       const Request& request);

}  // namespace belay::climb
