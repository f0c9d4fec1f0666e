#include "cli/unused_flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "cli/help/suggest.hpp"
#include "cli/terminal.hpp"
#include "doctor/doctor.hpp"
#include "judge/crd/versions.hpp"
#include "rules/acceptance.hpp"

namespace belay::cli {
namespace {

// The facts that can be given for whatever `subject` names; "" names everything.
std::set<std::string_view> facts_asked_of(std::string_view subject, const state::State& state) {
  std::set<std::string_view> names;
  for (const auto& [profile, model, object, run_by] : state.datastores()) {
    if (!subject.empty() && !object->is_named(subject)) {
      continue;
    }
    names.insert("");
    for (const auto& fact : model->facts) {
      names.insert(fact.name);
    }
    for (const auto& knob : model->knobs) {
      names.insert(knob.written_once ? std::string_view(knob.name()) : "");
    }
  }
  for (const auto* crd : state.inventory().crds()) {
    if (subject.empty() || subject == crd->name()) {
      names.insert({judge::stored_versions_fact, judge::objects_fact});
    }
  }
  if (subject.empty() && state.inventory().manifests().cluster_scopes.empty() &&
      std::ranges::any_of(state.inventory().objects(), &Object::is_live)) {
    names.insert(doctor::export_fact);
  }
  return names;
}

}  // namespace

void warn_of_unused_facts(std::span<const Fact> facts, const std::vector<const state::State*>& states) {
  for (const auto& fact : facts) {
    std::set<std::string_view> asked;
    for (const auto* state : states) {
      asked.merge(facts_asked_of(fact.datastore, *state));
    }
    const auto typed = fmt::format("{}{}{}", fact.datastore, fact.datastore.empty() ? "" : ":", fact.name);
    if (asked.empty() && !fact.datastore.empty()) {
      tell(fmt::format("--fact {} is not used: no datastore or CRD here is called {}.", typed, fact.datastore));
    } else if (asked.erase(""); !asked.contains(fact.name)) {
      const std::vector known(asked.begin(), asked.end());
      tell(fmt::format("--fact {} is not used: {}{}.", typed,
                       known.empty() ? "no fact is asked here" : "the facts here are " + join(known, ", "),
                       suggestion(fact.name, known)));
    }
  }
}

void warn_of_unused_acceptances(std::span<const Acceptance> acceptances, std::span<const Finding> findings) {
  std::set<std::string_view> open;
  for (const auto& finding : findings) {
    if (finding.counts()) {
      open.insert(finding.rule);
    }
  }
  if (open.empty()) {
    return;
  }
  for (const auto& acceptance : acceptances) {
    if (std::ranges::any_of(findings, [&](const Finding& finding) { return names(acceptance, finding); })) {
      continue;
    }
    const auto same_rule = std::ranges::find(findings, acceptance.rule, &Finding::rule);
    tell(fmt::format("--accept {}{}{} matches no finding{}.", acceptance.rule, acceptance.object.empty() ? "" : ":",
                     acceptance.object,
                     same_rule == findings.end() ? suggestion(acceptance.rule, std::vector(open.begin(), open.end()))
                                                 : "; there is one for " + same_rule->object));
  }
}

}  // namespace belay::cli
