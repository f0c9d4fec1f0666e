#include "report/findings/rules_page.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "rules/rule_table.hpp"

namespace belay::report {

std::string rules_page() {
  std::string page = R"(# Rules

<!-- Generated from rules/rules.yaml by: build/belay __rules > docs/rules.md -->

Every finding carries a rule id. Ids are added and never renamed, so scripts and
[acceptances](configuration.md#acceptances) can rely on them. The severity is the usual one; a profile may give a rule
another where its operator behaves differently. Advice is shown but never raises a verdict.
)";
  for (const auto& section : rule_sections()) {
    page += fmt::format("\n## {}\n\n{}{}| Rule | Severity | Meaning |\n|---|---|---|\n", section.title, section.intro,
                        section.intro.empty() ? "" : "\n");
    for (const auto& rule : section.rules) {
      const auto severities = mapped(rule.severities, [](Severity severity) { return name_of(severity); });
      page += fmt::format("| `{}` | {} | {} |\n", rule.id, join(severities, " or "), rule.summary);
    }
  }
  return page;
}

}  // namespace belay::report
