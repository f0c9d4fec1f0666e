#pragma once

#include "apply/health/wait.hpp"
#include "cli/settings.hpp"

// What `apply` shares with `wait`.
namespace belay::cli {

std::vector<Flag> gate_flags();
// From the gate flags. Shows on standard error what the health gate is waiting for.
apply::WaitOptions wait_options_from(const Arguments& arguments);
// Prints the result in the chosen format, and gives the exit status.
int answer_with_result(const apply::ApplyResult& result, const Settings& settings);

}  // namespace belay::cli
