#include "plan/rungs/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/crd/versions.hpp"
#include "judge/judge.hpp"
#include "k8s/crd/crd.hpp"
#include "plan/rungs/judge_step.hpp"
#include "plan/rungs/sizes.hpp"
#include "rules/rule_table.hpp"
#include "state/evaluator.hpp"

namespace belay::plan {
namespace {

std::vector<ObjectChange> changes_between(const state::State& from, const state::State& to, const Report& report) {
  std::unordered_set<std::string_view> edited;
  for (const auto& impact : report.datastores) {
    if (impact.kind == Impact::Kind::changed) {
      edited.insert(impact.datastore);
    }
  }
  std::vector<ObjectChange> changes;
  for (const auto& object : to.inventory().objects()) {
    const auto* deployed = from.inventory().find(object.id());
    const bool loses_a_field = deployed != nullptr && deployed->root() != object.root() &&
                               to.as_datastore(&object) != nullptr && edited.contains(object.display_name());
    if (!deployed || loses_a_field || !is_unchanged(*deployed, object)) {
      changes.push_back({deployed ? std::optional(*deployed) : std::nullopt, object});
    }
  }
  for (const auto& object : from.inventory().objects()) {
    if (!to.inventory().find(object.id())) {
      changes.push_back({object, std::nullopt});
    }
  }
  return changes;
}

std::string title_of(const Rung& rung, const state::State& before, bool is_last) {
  std::vector<std::string> moves;
  for (const auto& move : rung.report.moves) {
    if (!move.to.empty()) {
      add_once(moves, fmt::format("{} to {}", move.knob, move.to));
    }
  }
  for (const auto& change : rung.changes) {
    for (auto& words : size_changes(before, *rung.state, change.object().id())) {
      add_once(moves, std::move(words));
    }
  }
  if (!moves.empty()) {
    return "Move " + listing(moves, 4);
  }
  if (rung.kind == Rung::Kind::crds) {
    return fmt::format("Apply {}", count_of(rung.changes.size(), "CRD"));
  }
  if (rung.kind == Rung::Kind::operators) {
    return "Update the operator";
  }
  if (!is_last && !rung.report.removed.empty()) {
    return "Remove " + listing(rung.report.removed, 3);
  }
  return is_last ? "Apply the release" : "Prepare the datastores for the next rung";
}

std::string health_of(const Rung& rung) {
  std::vector<std::string> words;
  if (!rung.crds.empty() && rung.kind == Rung::Kind::crds) {
    words.emplace_back("the CRDs are established");
  }
  if (rung.kind == Rung::Kind::operators) {
    words.emplace_back("the old operator pods are gone and the new ones are ready");
  }
  std::unordered_set<ObjectId> changed;
  for (const auto& change : rung.changes) {
    changed.insert(change.object().id());
  }
  const auto& state = *rung.state;
  std::vector<const state::Datastore*> touched;
  std::vector<const profile::DatastoreProfile*> models;
  for (const auto& datastore : state.datastores()) {
    if (changed.contains(datastore.object->id()) ||
        (datastore.run_by && changed.contains(datastore.run_by->object->id()))) {
      touched.push_back(&datastore);
      add_once(models, datastore.model);
    }
  }
  for (const auto* model : models) {
    const auto& first = **find_by(touched, model, &state::Datastore::model);
    const bool has_more = std::ranges::count(touched, model, &state::Datastore::model) > 1;
    const auto gate = model->settled.gate.render(state::Evaluator(first, {&state.inventory()}).scope());
    words.push_back(fmt::format("for {}{}, {}", first.object->display_name(), has_more ? " and each like it" : "",
                                gate.empty() ? "every member is up to date and ready" : gate));
  }
  return words.empty() ? "the workloads that changed are ready" : join(words, "; ");
}

// The deployed CRD, storing a version that the next one keeps, so that its objects can be migrated before the old one
// is dropped. Nothing if it stores such a version already.
std::optional<Object> flip_storage(const Crd& deployed, const Crd& next) {
  if (next.find(deployed.storage_version())) {
    return std::nullopt;
  }
  const auto stored = next.storage_version();
  auto spec = deployed.definition()["spec"];
  std::vector<Node> versions;
  for (const auto& version : spec["versions"].items()) {
    const bool is_stored = version["name"].text() == stored;
    versions.push_back(is_stored ? version.with("served", true).with("storage", true) : version.with("storage", false));
  }
  if (!deployed.find(stored)) {
    const auto& newer = next.definition()["spec"];
    for (const auto& version : newer["versions"].items()) {
      if (version["name"].text() == stored) {
        versions.push_back(version);
      }
    }
    if (!next.converts_as_is()) {
      spec = spec.with("conversion", newer["conversion"]);
    }
  }
  const auto& definition = deployed.definition();
  return definition.with_root(definition.root().with("spec", spec.with("versions", Node::take_list(versions))));
}

class RungVerifier {
public:
  RungVerifier(SharedState start, Options options) : state_(std::move(start)), options_(std::move(options)) {}

  bool verify(const CandidateRung& candidate, bool is_last) {
    auto step = judge_step(*state_, *candidate.state, options_);
    if (!step.blockers.empty()) {
      verified_.blockers = std::move(step.blockers);
      return false;
    }
    if (!step.actions.empty()) {
      add_manual(step);
    }
    if (!step.unmigrated.empty()) {
      // The gates come first: a conversion that one asks for can no longer be told apart once the objects are migrated.
      const auto first = verified_.rungs.size();
      options_.facts = step.facts;
      if (!migrate(step.unmigrated, *candidate.state)) {
        return false;
      }
      std::ranges::move(step.gates, std::back_inserter(verified_.rungs[first].conditions));
      step = judge_step(*state_, *candidate.state, options_);
      if (!step.blockers.empty() || !step.unmigrated.empty()) {
        std::ranges::copy_if(step.report.findings, std::back_inserter(verified_.blockers), is_blocker);
      }
    }
    add(candidate, std::move(step), is_last);
    return verified_.blockers.empty();
  }

  VerifiedRungs take() {
    verified_.facts = options_.facts;
    return std::move(verified_);
  }

private:
  void add(const CandidateRung& candidate, StepVerdict step, bool is_last) {
    Rung rung{candidate.moves_operators ? Rung::Kind::operators : Rung::Kind::resources};
    rung.changes = changes_between(*state_, *candidate.state, step.report);
    if (rung.changes.empty() && step.report.verdict() == Verdict::safe && step.report.moves.empty()) {
      return;
    }
    for (const auto& [before, after] : rung.changes) {
      if (after && (is_crd(*after) || grants_access(*after))) {
        rung.crds.push_back(*after);
      }
    }
    if (!rung.changes.empty() && std::ranges::all_of(rung.changes, is_crd, &ObjectChange::object)) {
      rung.kind = Rung::Kind::crds;
    }
    rung.report = std::move(step.report);
    rung.conditions = std::move(step.gates);
    rung.reversible = !any_has_trait(rung.report.findings, RuleTrait::one_way);
    rung.state = candidate.state;
    rung.facts = options_.facts = std::move(step.facts);
    rung.charts = candidate.charts;
    rung.title = title_of(rung, *state_, is_last);
    rung.health = health_of(rung);
    options_.facts = judge::facts_after(*state_, *candidate.state, options_);
    state_ = candidate.state;
    verified_.rungs.push_back(std::move(rung));
  }

  // A rung that changes no object.
  Rung& add_pause(Rung::Kind kind, std::string title, std::string health) {
    const auto charts = verified_.rungs.empty() ? std::vector<ChartUse>{} : verified_.rungs.back().charts;
    return verified_.rungs.emplace_back(Rung{.kind = kind,
                                             .title = std::move(title),
                                             .health = std::move(health),
                                             .state = state_,
                                             .facts = options_.facts,
                                             .charts = charts});
  }

  void add_manual(StepVerdict& step) {
    std::vector<std::string> actions;
    std::vector<std::string> results;
    for (const auto& condition : step.actions) {
      if (auto action = condition.action.substr(0, condition.action.find('\n')); !contains(actions, action)) {
        actions.push_back(std::move(action));
        results.push_back(fmt::format("{} is {}", condition.about, condition.value));
      }
      for (const auto& object : condition.objects) {
        options_.facts.push_back({object, condition.fact, condition.value});
      }
    }
    auto& rung = add_pause(Rung::Kind::manual, join(actions, "; "), join(results, "; "));
    rung.reversible = std::ranges::all_of(step.actions, &Precondition::reversible);
    rung.conditions = std::move(step.actions);
  }

  bool migrate(const std::vector<std::string>& names, const state::State& next) {
    const auto crd_in = [](const state::State& state, std::string_view name) {
      return Crd(*state.inventory().find({"apiextensions.k8s.io", "CustomResourceDefinition", "", name}));
    };
    auto objects = state_->inventory().manifests().objects;
    std::vector<std::string> flips;
    for (const auto& name : names) {
      if (auto flipped = flip_storage(crd_in(*state_, name), crd_in(next, name))) {
        flips.push_back(fmt::format("{} as {}", name, Crd(*flipped).storage_version()));
        objects.push_back(std::move(*flipped));
      }
    }
    if (!flips.empty()) {
      if (!verify({.state = state_like(next, std::move(objects))}, false)) {
        return false;
      }
      verified_.rungs.back().title = "Store " + listing(flips, 3);
    }
    for (const auto& name : names) {
      options_.facts.push_back(
          {name, std::string(judge::stored_versions_fact), std::string(crd_in(*state_, name).storage_version())});
    }
    auto& rung = add_pause(Rung::Kind::migrate, "Migrate the stored objects of " + listing(names, 2),
                           "status.storedVersions lists the storage version alone");
    rung.migrated = names;
    return true;
  }

  SharedState state_;
  Options options_;
  VerifiedRungs verified_;
};

}  // namespace

VerifiedRungs verify_rungs(const SharedState& start, const std::vector<CandidateRung>& candidates,
                           const Options& options) {
  RungVerifier verifier(start, options);
  for (const auto& candidate : candidates) {
    if (!verifier.verify(candidate, &candidate == &candidates.back())) {
      break;
    }
  }
  return verifier.take();
}

}  // namespace belay::plan
