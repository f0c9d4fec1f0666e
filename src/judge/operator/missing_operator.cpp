#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <unordered_map>

#include "judge/datastore/profile_rules.hpp"
#include "judge/families.hpp"
#include "state/workloads.hpp"

namespace belay::judge {
namespace {

// That release with no settings. It has no workload, so the datastore stands in for one.
state::Operator supposed_operator(const state::Datastore& datastore, const profile::CatalogueRelease& release) {
  const auto version = release.version.text();
  return {.profile = datastore.profile,
          .object = datastore.object,
          .version = release.version,
          .release = &release,
          .variable = Node::map({{"version", version},
                                 {"image", "operator:" + version},
                                 {"env", Node::map()},
                                 {"flags", Node::map()},
                                 {"running", true}})};
}

// The blocking rules of the profile that the change breaks under one operator, or under none.
UnplacedFindings rules_broken_under(const state::Operator* running, DatastorePair pair, const Pairing& pairing) {
  pair.before->run_by = running;
  pair.after->run_by = running;
  const auto [before, after] = pairing.evaluators_of(pair);
  UnplacedFindings broken;
  evaluate_rules(after->scope(), after->model().rules, RuleKind::all, broken);
  const auto earlier_groups = state::workloads_of(*before);
  for (const auto& group : state::workloads_of(*after, earlier_groups)) {
    if (group.earlier) {
      evaluate_rules(*group.scope, group.workload->rules, RuleKind::all, broken);
    }
  }
  std::erase_if(broken, [](const UnplacedFinding& each) { return each.severity != Severity::blocked; });
  return broken;
}

// A release under which FROM is itself at fault is not the one that runs it, and nor is one of another series than the
// resource asks for.
bool may_be_running(const state::Operator& supposed, const DatastorePair& pair, const Pairing& pairing,
                    std::size_t known_faults) {
  if (const auto* knob = pair.before->model->knob(profile::Knob::Role::resource)) {
    const auto version = pairing.evaluators_of(pair).after->knob(*knob).version;
    if (version && version->series() != supposed.version->series()) {
      return false;
    }
  }
  return rules_broken_under(&supposed, {pair.before, pair.before}, pairing).size() <= known_faults;
}

std::optional<UnplacedFinding> first_rule_that_needs_operator(const DatastorePair& pair, const Pairing& pairing) {
  const auto known = rules_broken_under(nullptr, pair, pairing).size();
  const auto known_in_from = rules_broken_under(nullptr, {pair.before, pair.before}, pairing).size();
  if (known > known_in_from) {
    return std::nullopt;  // it is blocked under any release
  }
  const auto& releases = pair.after->profile->catalogue.releases();
  std::optional<Version> tried;  // the newest release stands for its series
  for (const auto& release : std::views::reverse(releases)) {
    if (std::exchange(tried, release.version.series()) == release.version.series()) {
      continue;
    }
    const auto supposed = supposed_operator(*pair.after, release);
    const auto broken = rules_broken_under(&supposed, pair, pairing);
    if (broken.size() > known && may_be_running(supposed, pair, pairing, known_in_from)) {
      return UnplacedFinding{.rule = "cannot-judge",
                             .path = broken.back().path,
                             .values = broken.back().values,
                             .message = fmt::format("The answer depends on the operator, which is in neither source. "
                                                    "Under {}: {}",
                                                    release.version.text(), broken.back().message),
                             .fix = "Join the operator's manifests to the source: A,B",
                             .source = broken.back().source};
    }
  }
  return std::nullopt;
}

}  // namespace

void judge_missing_operators(const Pairing& pairing, Report& report) {
  std::unordered_map<Node, std::optional<UnplacedFinding>> answers;  // a fleet makes the same edit many times
  for (const auto& pair : pairing.datastores()) {
    if (!pair.before || !pair.after || pair.after->run_by || !pair.after->profile->operator_model) {
      continue;
    }
    const auto evaluators = pairing.evaluators_of(pair);
    const auto inputs_of = [](state::Evaluator& side) {
      const auto& object = side.object();
      std::vector<Node> inputs{object.kind(), object["spec"], object["metadata"]["annotations"], side.context().facts};
      for (const auto& part : side.model().parts) {
        std::ranges::transform(side.objects_of(part), std::back_inserter(inputs), &Object::root);
      }
      return Node::take_list(inputs);
    };
    const auto edit = Node::list({inputs_of(*evaluators.before), inputs_of(*evaluators.after)});
    if (edit.item(0) == edit.item(1)) {
      continue;
    }
    const auto [answer, is_new] = answers.try_emplace(edit);
    if (is_new) {
      answer->second = first_rule_that_needs_operator(pair, pairing);
    }
    if (answer->second) {
      const auto [owner, path] = evaluators.after->owner_of(answer->second->path);
      report.findings.push_back(answer->second->placed(*owner, path));
    }
  }
}

}  // namespace belay::judge
