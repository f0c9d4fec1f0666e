#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/datastore/profile_rules.hpp"
#include "judge/families.hpp"
#include "judge/versions.hpp"

namespace belay::judge {
namespace {

UnplacedFindings operator_faults(state::Evaluator& evaluator, const Options& options) {
  UnplacedFindings faults;
  check_operator_version(*evaluator.run_by(), options, faults);
  evaluate_rules(evaluator.scope(), evaluator.profile().operator_model->rules, RuleKind::of_the_state, faults);
  report_gaps(evaluator, faults);
  return faults;
}

UnplacedFindings judge_operator(const OperatorPair& pair, const Pairing& pairing, const Options& options) {
  state::Evaluator after(*pair.after, pairing.context_after(*pair.after->object));
  if (!pair.before) {
    return operator_faults(after, options);
  }
  state::Evaluator before(*pair.before, pairing.context_before(*pair.before->object));
  after.set_previous(before);
  auto findings = operator_faults(after, options);
  if (std::ranges::any_of(findings, &UnplacedFinding::is_above_advice)) {
    mark_preexisting(findings, after.at({}), operator_faults(before, options), before.at({}));
  }
  check_operator_step(*pair.before, *pair.after, findings);
  evaluate_rules(after.scope(), after.profile().operator_model->rules, RuleKind::of_the_change, findings);
  return findings;
}

Finding operator_lost(const state::Operator& before, const Change& change) {
  if (const auto* successor = change.after(before.object->id())) {
    return Finding{.rule = "version-unknown",
                   .message = fmt::format("This ran {}, and its new image is not one that the {} profile knows",
                                          before.image.text(), before.profile->name),
                   .fix = "Keep the last part of the repository's name, or add the new one to the profile's images",
                   .values = get(successor->root(), before.image_path())}
        .at(*successor, before.image_path());
  }
  return Finding{.rule = "operator-removed",
                 .message =
                     "The release no longer has this operator: its datastores run on, but nothing acts on edits to "
                     "them, and deleting one may hang",
                 .fix = "If it is installed apart, join its manifests to the source: A,B"}
      .at(*before.object);
}

// An operator's `restart` rule speaks for the datastores that cannot be seen. A cluster shows them all.
bool has_datastores_in_sight(const state::Operator& running, const Pairing& pairing, const Change& change) {
  const auto is_run_by_it = [&](const DatastorePair& pair) { return pair.after && pair.after->run_by == &running; };
  return (change.from() != nullptr && !change.from()->manifests().cluster_scopes.empty()) ||
         std::ranges::any_of(pairing.datastores(), is_run_by_it);
}

}  // namespace

void judge_operators(const Pairing& pairing, Report& report) {
  const auto& change = pairing.change();
  std::set<const profile::CatalogueRelease*> reported_releases;
  for (const auto& pair : pairing.operators()) {
    if (!pair.after) {
      report.findings.push_back(operator_lost(*pair.before, change));
      continue;
    }
    const auto& object = *pair.after->object;
    for (const auto& finding : judge_operator(pair, pairing, change.options())) {
      if (finding.rule != "restart" || !has_datastores_in_sight(*pair.after, pairing, change)) {
        report.findings.push_back(finding.placed(object, finding.path));
      }
    }
    if (pair.before && pair.before->version != pair.after->version) {
      report.moves.push_back(
          {object.display_name(), "operator", pair.before->version_or_image(), pair.after->version_or_image()});
    }
    const auto* release = pair.after->release;
    if (!change.options().kube_version && release != nullptr && release->kubernetes &&
        reported_releases.insert(release).second) {
      report.findings.push_back(
          Finding{.rule = "check-skipped",
                  .message = fmt::format("operator {} supports Kubernetes {}; yours was not given",
                                         release->version.text(), release->kubernetes->text()),
                  .fix = "Pass --kube-version"}
              .at(object, pair.after->image_path()));
    }
  }
}

}  // namespace belay::judge
