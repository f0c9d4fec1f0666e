#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "profile/load/compiler.hpp"

namespace belay::profile {
namespace {

// What a change to a field does, other than restart pods or take effect at once.
struct FieldEffect {
  std::string_view heading;
  std::string_view rule;
  std::string_view consequence;
  std::string_view fix;
};

constexpr std::array field_effects{
    FieldEffect{"ignored", "edit-ignored", "is accepted and never acted on", "Revert the edit, or make it by hand"},
    FieldEffect{"deferred", "edit-deferred", "takes effect only at some later restart or reconciliation",
                "Restart the members when it suits you"},
    FieldEffect{"refused", "immutable-field", "cannot be changed in place",
                "Revert the edit, or move the data to a new datastore"},
    FieldEffect{"grow-only", "volume-shrink", "can only grow", "Keep the larger size"},
};

Severity severity_of(const Section& section, std::string_view rule) {
  const auto written = section["severity"].one_of({"advice", "disruptive", "unknown", "blocked"});
  return section["severity"] ? static_cast<Severity>(written) : usual_severity(rule);
}

}  // namespace

Rule Compiler::rule(const Section& section) const {
  section.allow_only({"rule", "severity", "each", "over", "let", "when", "changes", "path", "values", "message", "fix",
                      "source", "needs"});
  Rule compiled{.id = section.required("rule").text()};
  compiled.severity = severity_of(section, compiled.id);
  auto own = inner(section, compiled.block);
  own.define(compiled.block, {section["let"]});
  compiled.when = own.expression(section["when"]);
  compiled.paths = own.paths(section["path"]);
  if (section["changes"]) {
    compiled.changes = own.reading(section["changes"]);
    compiled.paths = compiled.paths.empty() ? compiled.changes->paths : compiled.paths;
  }
  compiled.compares_states =
      compiled.changes || own.compares_states(compiled.when) || compares_states(compiled.block.over);
  compiled.values = own.expression(section["values"]);
  compiled.message = own.text(section.required("message"));
  compiled.fix = own.text(section.required("fix"));
  compiled.source = source(section["source"]);
  if (const auto needs = section["needs"]) {
    needs.allow_only({"fact", "value", "action"});
    compiled.needed_fact = own.text(needs.required("fact"));
    compiled.needed_action = own.text(needs["action"]);
    compiled.needed_value = own.text(needs.required("value"));
  }
  return compiled;
}

std::vector<Rule> Compiler::rules(const Section& list) const {
  return mapped(expanded(list), [&](const auto& entry) { return rule(entry); });
}

Rule Compiler::field_rule(const Section& section, std::string_view heading) const {
  const auto& effect = *std::ranges::find(field_effects, heading, &FieldEffect::heading);
  Rule compiled{.id = section["rule"] ? section["rule"].text() : std::string(effect.rule), .compares_states = true};
  compiled.severity = severity_of(section, compiled.id);
  const auto own = inner(section, compiled.block);
  compiled.changes = own.reading(section, {"each", "over", "rule", "severity", "message", "fix", "source"});
  compiled.when = std::exchange(compiled.changes->when, std::nullopt);
  compiled.paths = compiled.changes->paths;
  compiled.only_if_smaller = heading == "grow-only";
  compiled.message = section["message"]
                         ? own.text(section["message"])
                         : Template::constant(fmt::format("{} {}", compiled.changes->name, effect.consequence));
  compiled.fix = section["fix"] ? own.text(section["fix"]) : Template::constant(effect.fix);
  compiled.source = source(section["source"]);
  return compiled;
}

std::vector<Rule> Compiler::fields(const Section& section) const {
  section.allow_only({"live", "ignored", "deferred", "refused", "grow-only"});
  for (const auto& entry : expanded(section["live"])) {
    entry.allow_only({"path"});
    classify(paths(entry["path"]));
  }
  std::vector<Rule> all;
  for (const auto& effect : field_effects) {
    for (const auto& entry : expanded(section[effect.heading])) {
      all.push_back(field_rule(entry, effect.heading));
    }
  }
  return all;
}

}  // namespace belay::profile
