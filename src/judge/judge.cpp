#include "judge/judge.hpp"

#include "judge/families.hpp"
#include "judge/objects/claims.hpp"
#include "judge/objects/images.hpp"
#include "rules/acceptance.hpp"

namespace belay::judge {
namespace {

// A cluster tells its own version.
Options with_kube_version(Options options, const state::State* from, const state::State& to) {
  for (const auto* state : {from, &to}) {
    if (state && !options.kube_version) {
      options.kube_version = Version::parse(state->inventory().manifests().kube_version);
    }
  }
  return options;
}

Report judge(const state::State* from, const state::State& to, const Options& given) {
  const auto options = with_kube_version(given, from, to);
  const Change change(from ? &from->inventory() : nullptr, to.inventory(), options);
  const Pairing pairing(from, to, change);
  Report report;
  auto& findings = report.findings;

  judge_operators(pairing, report);
  judge_duplicate_operators(pairing, report);
  const auto judged = judge_datastores(pairing, report);
  judge_missing_operators(pairing, report);
  judge_surroundings(pairing, report);
  judge_crds(change, report);
  judge_schemas(change, report);
  for (const auto& object : to.inventory().objects()) {
    if (!to.as_datastore(&object)) {
      judge_written_images(object, change, findings);
    }
  }
  if (from) {
    judge_removals(change, report);
    judge_restores(pairing, report);
    for (const auto& object : from->inventory().objects()) {
      if (!judged.contains(&object)) {
        judge_claim(object, change, findings);
      }
    }
    if (from->inventory().objects().empty()) {
      findings.push_back({.rule = "check-skipped",
                          .file = from->inventory().manifests().name,
                          .message = "FROM holds no objects, so this is judged as a first install",
                          .fix = "If something is deployed, check the command that wrote FROM"});
    }
  }
  if (to.inventory().manifests().as_written) {
    judge_duplicate_objects(pairing, report);
  }
  judge_unread(pairing, report);
  account_for_refused_lists(pairing, report);
  account_for_objects(pairing, judged, report);
  if (pairing.datastores().empty()) {
    findings.push_back(
        {.rule = "no-datastore",
         .file = to.inventory().manifests().name,
         .message = "There is no datastore here that a profile knows",
         .fix = "If a chart bundles one, switch it on in the values; 'belay profile list' names those known"});
  }
  for (auto& finding : findings) {
    finding.cluster = to.inventory().manifests().cluster;
  }
  apply_acceptances(findings, options.acceptances);
  return report;
}

}  // namespace

Report check(const state::State& state, const Options& options) { return judge(nullptr, state, options); }

Report diff(const state::State& from, const state::State& to, const Options& options) {
  return judge(&from, to, options);
}

std::vector<Fact> facts_after(const state::State& from, const state::State& to, const Options& options) {
  const Change change(&from.inventory(), to.inventory(), options);
  const Pairing pairing(&from, to, change);
  auto facts = options.facts;
  for (const auto& pair : pairing.datastores()) {
    if (!pair.after) {
      continue;
    }
    const auto evaluators = pairing.evaluators_of(pair);
    auto& evaluator = *evaluators.after;
    const auto record = [&](const std::string& name, const Node& value) {
      if (!value.is_null() && value.spelling() != evaluator.context().facts[name].text()) {
        facts.push_back({evaluator.object().display_name(), name, value.spelling()});
      }
    };
    for (const auto& fact : evaluator.model().facts) {
      const auto altered = evaluator.scope().known(fact.after);
      record(fact.name, altered.is_null() ? evaluator.scope().known(evaluator.fact(fact.name)) : altered);
    }
    for (const auto& knob : evaluator.model().knobs) {
      if (knob.written_once && !evaluator.knob(knob).written) {
        record(knob.name(), evaluator.knob(knob).value);
      }
    }
  }
  return facts;
}

}  // namespace belay::judge
