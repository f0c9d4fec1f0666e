#pragma once

#include <span>
#include <string>

#include "cli/verb.hpp"
#include "report/layout.hpp"

namespace belay::cli {

// `belay diff FROM TO [FLAGS]`
std::string synopsis(const Verb& verb);

std::string general_help(const Style& style);
std::string verb_help(const Verb& verb, const Style& style);
// For a word such as `profile` that several verbs start with.
std::string family_help(std::span<const Verb* const> family, const Style& style);

}  // namespace belay::cli
