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
std::vector<report::Row> operand_rows(const Verb& verb, const report::Style& style);
std::vector<report::Row> source_rows();
std::vector<report::Row> status_rows();

// `belay diff FROM TO [FLAGS]`
std::string synopsis(const Verb& verb);

std::string general_help(const report::Style& style);
std::string verb_help(const Verb& verb, const report::Style& style);
// For a word such as `profile` that several verbs start with.
std::string family_help(std::span<const Verb* const> family, const report::Style& style);

// The reference of every verb and flag, as belay.1 and as docs/commands.md.
std::string manual_page();
std::string manual_markdown();

// What may stand for the last of the words typed after `belay`, in the form that Helm and kubectl ask of a plugin and
// that packaging/completions reads: a candidate a line, with a tab before its description; then `:0` if files fit too,
// `:16` if folders do, and otherwise `:4`.
std::string completions(std::span<const std::string> words);

}  // namespace belay::cli
