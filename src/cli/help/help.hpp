#pragma once

#include <span>
#include <string>

#include "cli/verb.hpp"
#include "report/layout.hpp"

namespace belay::cli {

inline constexpr std::string_view purpose =
    "belay says what a release will do to the databases you run on Kubernetes, plans a safe upgrade, and applies "
    "it.";

// What help and the manual both list: a term, then what it means.
report::Row flag_row(const Flag& flag, const report::Style& style);
std::vector<report::Row> source_rows();
std::vector<report::Row> status_rows();

// `belay diff FROM TO [FLAGS]`
std::string synopsis(const Verb& verb);

std::string general_help(const report::Style& style);
std::string verb_help(const Verb& verb, const report::Style& style);
// For a word such as `profile` that several verbs start with.
std::string family_help(std::span<const Verb* const> family, const report::Style& style);

}  // namespace belay::cli
