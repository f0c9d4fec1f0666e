#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/finding.hpp"

// The table of rule ids, read from rules/rules.yaml, which also explains the traits.
namespace belay::inline rules {

enum class RuleTrait { one_way, about_versions, loses_data, stops_serving, part_of_roll, shown_in_ladder };

struct RuleInfo {
  std::string id;
  std::vector<Severity> severities;  // the usual one first
  std::vector<RuleTrait> traits;
  std::string summary;
};

struct RuleSection {
  std::string title;
  std::string intro;
  std::vector<RuleInfo> rules;
};

std::span<const RuleSection> rule_sections();

// Null for an id that a profile has made up. Such a rule has no traits, and is usually blocked.
const RuleInfo* find_rule(std::string_view id);

bool has_trait(std::string_view id, RuleTrait trait);

// Whether the rule of any finding has the trait.
bool any_has_trait(std::span<const Finding> findings, RuleTrait trait);

}  // namespace belay::inline rules
