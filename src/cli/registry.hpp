#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "cli/verb.hpp"

namespace belay::cli {

// Every verb, in the order of a user's work. Each has `--config` and `--help` as its last group, and no flag twice.
std::span<const Verb> verbs();

// The verbs whose name starts with this word: `diff` alone, or all of `profile ...`.
std::vector<const Verb*> verbs_under(std::string_view word);

// By its long or short name; null if the verb has no such flag.
const Flag* find_flag(const Verb& verb, std::string_view name);

}  // namespace belay::cli
