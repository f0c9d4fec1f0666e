#pragma once

#include <vector>

#include "profile/load/compiler.hpp"

// The sections of a datastore that have a file of their own here. `compiler` has the datastore's variables in scope.
namespace belay::profile {

// `section` is the whole datastore, and `model` has its knobs already.
std::vector<Gate> load_gates(const Compiler& compiler, const Section& section, const DatastoreProfile& model);

DoctorProfile load_doctor(const Compiler& outer, const Section& section);
LeaderProfile load_leader(const Compiler& outer, const Section& section);
SetProfile load_set(const Section& section);

}  // namespace belay::profile
