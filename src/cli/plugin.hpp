#pragma once

#include <string>
#include <string_view>

#include "cli/verb.hpp"

// belay as a plugin of Helm or kubectl.
namespace belay::cli {

// What the user types to run this program: `belay`, `helm belay` or `kubectl belay`.
std::string_view program_name();

// A command line with belay in it, as this user would type it.
std::string as_typed(std::string_view example);

// Helm takes -n and --kube-context for itself and leaves them in the environment. This puts them back.
void restore_helm_flags(const Verb& verb, Arguments& arguments);

}  // namespace belay::cli
