#pragma once

#include <span>
#include <string>

#include "cli/verb.hpp"

namespace belay::cli {

// Reads the words after a verb's name. Throws an Error unless they fit the verb or ask for its help.
Arguments parse_arguments(const Verb& verb, std::span<const std::string> words);

}  // namespace belay::cli
