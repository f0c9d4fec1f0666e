#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/finding.hpp"

// What the text and Markdown views of findings have in common: their order, their grouping and their wording.
// The strings here hold input as it came, so a view escapes them.
namespace belay::report {

// Those that count, by severity; then advice, accepted ones and ones that FROM had. Otherwise the order is kept.
std::vector<const Finding*> worst_first(std::span<const Finding> findings);

// Findings that differ only in their object, as a fleet's do.
struct SimilarFindings {
  const Finding* first;
  std::vector<std::string_view> others;  // the objects of the rest

  // "a, b and c" while they are few, else "a and 212 more".
  std::string objects() const;
};

// The findings of one rule with one label.
struct RuleGroup {
  std::vector<SimilarFindings> shown;
  std::size_t left_out = 0;

  const Finding& first() const { return *shown.front().first; }
  // Whether the field of each is the same, so that it needs saying only once.
  bool shares(std::string Finding::* field) const;
};

// Worst first. Unless `verbose`, equal findings are folded and a rule shows only its first few.
std::vector<RuleGroup> group_findings(std::span<const Finding> findings, bool verbose);

// "blocked", "advice", "accepted", "already there".
std::string_view label_of(const Finding& finding);
// `FILE:LINE`, the file alone, or nothing.
std::string file_and_line(const Finding& finding);
// "1 blocked, 3 disruptive, 5 advice", or "no findings".
std::string count_by_label(std::span<const Finding> findings);

// The YAML for belay.yaml that accepts this change and no other; nothing if no finding counts. Unless `verbose`, also
// nothing for a blocked change or a long list: going ahead with either deserves a closer look.
std::string acceptance_lines(const Report& report, bool verbose);

}  // namespace belay::report
