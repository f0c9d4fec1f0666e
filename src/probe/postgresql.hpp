#pragma once

#include "probe/probe_run.hpp"

namespace belay::probe {

void check_postgresql(ProbeRun& run);

}  // namespace belay::probe
