#pragma once

#include <string>

#include "probe/probe_run.hpp"

namespace belay::probe {

void check_mongodb(ProbeRun& run);
void raise_mongodb_fcv(ProbeRun& run, const std::string& version);

}  // namespace belay::probe
