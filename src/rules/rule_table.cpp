#include "rules/rule_table.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "document/read.hpp"

namespace belay::inline rules {

std::span<const EmbeddedFile> embedded_rules();

namespace {

constexpr std::array<std::string_view, 6> trait_names{"one_way",       "about_versions", "loses_data",
                                                      "stops_serving", "part_of_roll",   "shown_in_ladder"};

RuleInfo parse_rule(const Entry& row) {
  RuleInfo rule{.id = std::string(row.key.view()), .summary = row.value["summary"].spelling()};
  for (const auto& name : row.value["severity"].one_or_many()) {
    const auto severity = parse_severity(name.text());
    if (!severity) {
      throw Error("rules.yaml: {} has the unknown severity '{}'", rule.id, name.spelling());
    }
    rule.severities.push_back(*severity);
  }
  for (const auto& name : row.value["traits"].items()) {
    const auto trait = enum_named<RuleTrait>(trait_names, name.text());
    if (!trait) {
      throw Error("rules.yaml: {} has the unknown trait '{}'", rule.id, name.spelling());
    }
    rule.traits.push_back(*trait);
  }
  return rule;
}

RuleSection parse_rule_section(const Node& section) {
  return {section["section"].spelling(), section["intro"].spelling(), mapped(section["rules"].entries(), parse_rule)};
}

}  // namespace

std::span<const RuleSection> rule_sections() {
  static const auto sections =
      mapped(read_document(embedded_rules().front().text, "rules.yaml").items(), parse_rule_section);
  return sections;
}

const RuleInfo* find_rule(std::string_view id) {
  static const auto by_id = [] {
    std::unordered_map<std::string_view, const RuleInfo*> all;
    for (const auto& section : rule_sections()) {
      for (const auto& rule : section.rules) {
        all.emplace(rule.id, &rule);
      }
    }
    return all;
  }();
  const auto found = by_id.find(id);
  return found == by_id.end() ? nullptr : found->second;
}

Severity usual_severity(std::string_view id) {
  const auto* rule = find_rule(id);
  return rule ? rule->severities.front() : Severity::blocked;
}

bool has_trait(std::string_view id, RuleTrait trait) {
  const auto* rule = find_rule(id);
  return rule != nullptr && contains(rule->traits, trait);
}

bool any_has_trait(std::span<const Finding> findings, RuleTrait trait) {
  return std::ranges::any_of(findings, [&](const Finding& finding) { return has_trait(finding.rule, trait); });
}

}  // namespace belay::inline rules
