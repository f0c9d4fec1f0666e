#pragma once

#include <string>
#include <vector>

#include "profile/registry.hpp"

namespace belay::profile_test {

struct CaseResult {
  std::string name;
  std::vector<std::string> faults;  // none if it passed
};

// Judges each case in one file of a profile's cases/. A malformed file throws an Error with its line.
std::vector<CaseResult> run_cases(const profile::ProfileFile& file, const profile::Profiles& profiles);

}  // namespace belay::profile_test
