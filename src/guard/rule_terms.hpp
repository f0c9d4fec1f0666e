#pragma once

#include <set>
#include <string>
#include <vector>

#include "profile/profile.hpp"

namespace belay::guard {

// What a rule's expressions mention. These are only guesses at what sets it off: the judge confirms each.
struct RuleTerms {
  std::vector<Path> fields;  // patterns, from the top of the resource
  std::set<std::string> literals;
};

// `workload` is null for a rule of the datastore. The variables that it names are followed `depth` definitions deep.
RuleTerms terms_of(const profile::Rule& rule, const profile::DatastoreProfile& model, const profile::Workload* workload,
                   int depth = 0);

}  // namespace belay::guard
