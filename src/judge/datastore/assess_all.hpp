#pragma once

#include <unordered_set>

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Judges every datastore, copies in several namespaces only once. Gives the objects of FROM that it covered: the
// datastores and their parts.
std::unordered_set<const Object*> judge_datastores(const Pairing& pairing, const Change& change, Report& report);

}  // namespace belay::judge
