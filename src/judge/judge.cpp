#include "judge/judge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/account/account.hpp"
#include "judge/account/cluster_lists.hpp"
#include "judge/crd/resources.hpp"
#include "judge/crd/versions.hpp"
#include "judge/datastore/assess_all.hpp"
#include "judge/objects/claims.hpp"
#include "judge/objects/images.hpp"
#include "judge/objects/removals.hpp"
#include "judge/objects/restores.hpp"
#include "judge/operator/duplicate_operators.hpp"
#include "judge/operator/missing_operator.hpp"
#include "judge/operator/operators.hpp"
#include "judge/surroundings/surroundings.hpp"
#include "judge/unread.hpp"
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

// Which copy of a datastore or an operator is applied last depends on the order of files and on the deployer.
void report_duplicates(const state::State* from, const state::State& to, std::vector<Finding>& findings) {
  std::unordered_map<ObjectId, Node> earlier;
  if (from) {
    for (const auto& copy : from->inventory().replaced()) {
      earlier.emplace(copy.id(), copy.root());
    }
  }
  std::unordered_set<const Object*> reported;
  for (const auto& copy : to.inventory().replaced()) {
    const auto* last = to.inventory().find(copy.id());
    const bool matters = to.as_datastore(last) != nullptr || to.as_operator(last) != nullptr;
    if (matters && !copy.is_live() && !last->is_live() && copy["spec"] != (*last)["spec"] &&
        reported.insert(last).second) {
      const bool was_there = earlier.contains(copy.id()) && earlier.at(copy.id()) == copy.root();
      const auto* deployed = was_there ? from->inventory().find(copy.id()) : nullptr;
      findings.push_back(Finding{
          .rule = "object-duplicated",
          .severity = Severity::unknown,
          .message =
              fmt::format("It is written again, differently, in {}; only that copy was judged", last->origin().file),
          .fix = "Keep one copy",
          .status = deployed != nullptr && deployed->root() == last->root() ? FindingStatus::preexisting
                                                                            : FindingStatus::counts,
          .values = copy["spec"]}
                             .at(copy));
    }
  }
}

Report judge(const state::State* from, const state::State& to, const Options& given) {
  const auto options = with_kube_version(given, from, to);
  const Change change(from ? &from->inventory() : nullptr, to.inventory(), options);
  const Pairing pairing(from, to, change);
  Report report;
  auto& findings = report.findings;

  judge_operators(pairing, change, report);
  judge_duplicate_operators(from, to, pairing, change, findings);
  const auto judged = judge_datastores(pairing, change, report);
  judge_missing_operators(pairing, findings);
  judge_surroundings(pairing, change, report);
  judge_crds(change, findings);
  judge_schemas(change, findings);
  for (const auto& object : to.inventory().objects()) {
    if (!to.as_datastore(&object)) {
      judge_written_images(object, change, findings);
    }
  }
  if (from) {
    judge_removals(change, report);
    judge_restores(*from, to, findings);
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
    report_duplicates(from, to, findings);
  }
  judge_unread(from, to, pairing, report);
  account_for_refused_lists(from, to, pairing, report);
  if (from) {
    account_for_objects(*from, to, pairing, change, judged, report);
    auto& coverage = report.coverage.emplace();
    std::ranges::for_each(report.account, [&](const AccountEntry& entry) { coverage.add(entry.outcome); });
  } else {
    report_unrendered(to, report);
  }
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
