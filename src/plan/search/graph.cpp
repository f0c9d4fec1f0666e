#include "plan/search/graph.hpp"

#include <algorithm>

#include "judge/judge.hpp"
#include "plan/rungs/judge_step.hpp"

namespace belay::plan {

SearchGraph::SearchGraph(const Endpoints& ends, const OperatorGroup& team, const EquivalenceClass* configuration,
                         const Options& options)
    : ends_(&ends), team_(&team), configuration_(configuration), options_(&options) {}

const profile::Profile& SearchGraph::profile() const {
  return configuration_ ? *configuration_->member.to.datastore->profile : *team_->to->profile;
}

SearchGraph::SearchNode& SearchGraph::place(std::size_t stop, const KnobValues& setting) {
  const auto key = Node::list({stop, setting.is_new, setting.is_converted, Node::list(setting.values)});
  return places_.try_emplace(key, SearchNode{stop, setting}).first->second;
}

const state::State& SearchGraph::state_at(SearchNode& place) {
  if (place.state) {
    return *place.state;
  }
  if (!operators_.contains(place.stop)) {
    operators_[place.stop] = operator_of(*team_, place.stop, *ends_);
  }
  auto objects = operators_[place.stop];
  if (configuration_) {
    const auto& member = configuration_->member;
    std::ranges::move(objects_of(member, dials(), place.setting), std::back_inserter(objects));
    const auto add_crd = [&](std::string_view group, std::string_view kind) {
      if (const auto* crd = find_crd(stops()[place.stop].crds->inventory(), group, kind)) {
        objects.push_back(applied_by_hand(*crd));
      }
    };
    const auto& model = *member.to.datastore->model;
    add_crd(model.group, model.kind);
    for (const auto& part : model.parts) {
      add_crd(part.group, part.kind);
    }
    for (const auto* kind : ends_->goal.inventory().all("storage.k8s.io", "StorageClass", "")) {
      objects.push_back(*kind);
    }
  }
  place.state = state_like(ends_->goal, std::move(objects));
  return *place.state;
}

Options SearchGraph::options_with(const Node& facts) const {
  auto options = *options_;
  options.facts.clear();
  for (const auto& [name, value] : facts.entries()) {
    options.facts.push_back({"", std::string(name.view()), value.spelling()});
  }
  return options;
}

bool SearchGraph::is_edited() {
  if (!configuration_) {
    return false;
  }
  const auto& [from, to, configuration] = configuration_->member;
  const auto same = [](const Object* was, const Object* is) {
    return was->id() == is->id() && is_unchanged(*was, *is);
  };
  if (!same(from.datastore->object, to.datastore->object) || !std::ranges::equal(from.parts, to.parts, same) ||
      !std::ranges::equal(from.neighbours, to.neighbours, same)) {
    return true;
  }
  if (!from.datastore->object->is_live()) {
    return false;
  }
  // Only the judge can tell a field that TO removes from one that the server added.
  const auto report =
      judge::diff(state_at(start()), state_at(place(0, setting_of(dials(), true))), options_with(given_facts()));
  return report.verdict() != Verdict::safe ||
         std::ranges::count(report.datastores, Impact::Kind::changed, &Impact::kind) > 0;
}

NodeVersions SearchGraph::footing(SearchNode& at, const Node& facts) {
  const auto& from = *configuration_->member.from.datastore;
  const auto& to = *configuration_->member.to.datastore;
  NodeVersions footing{at.stop, at.setting, from.object->version() != to.object->version()};
  const auto& state = state_at(at);
  const auto* datastore = state.as_datastore(state.inventory().find(to.object->id()));
  if (!datastore || datastore->model != to.model) {
    footing.knobs.resize(dials().size());
    return footing;
  }
  state::Evaluator subject(*datastore, {.inventory = &state.inventory(), .facts = facts});
  for (const auto& dial : dials()) {
    footing.knobs.push_back(subject.knob(*dial.knob));
  }
  footing.operator_image = datastore->run_by ? Node(datastore->run_by->image.text()) : Node{};
  return footing;
}

std::int64_t SearchGraph::engines_apart(const KnobValues& left, const KnobValues& right) const {
  std::int64_t apart = 0;
  for (std::size_t i = 0; i < dials().size(); ++i) {
    const auto& dial = dials()[i];
    const bool are_written = !left.values[i].is_null() && !right.values[i].is_null();
    const bool moves = dial.role() == profile::Knob::Role::engine && dial.from.version != dial.to.version;
    apart += moves && are_written && left.values[i] != right.values[i] ? 1 : 0;
  }
  return apart;
}

Cost SearchGraph::least_cost(const SearchNode& from, const SearchNode& to) const {
  Cost cost{.rungs = 1};
  if (from.stop != to.stop) {
    cost.stops_without_source = stops()[to.stop].is_exact ? 0 : 1;
    cost.distance_from_target = std::ssize(stops()) - 1 - static_cast<std::int64_t>(to.stop);
    return cost;
  }
  // A new engine needs a restart, even where the operator leaves that to a person.
  cost.engine_moves = engines_apart(from.setting, to.setting);
  cost.rolls = cost.engine_moves > 0 ? 1 : 0;
  cost.early_edits = to.setting.is_new || to.setting.is_converted ? 1 : 0;
  for (std::size_t i = 0; i < dials().size(); ++i) {
    cost.early_edits += !dials()[i].to.written && !to.setting.values[i].is_null() ? 1 : 0;
  }
  return cost;
}

const std::vector<Finding>& SearchGraph::operator_step_blockers(std::size_t from, std::size_t to) {
  const auto [known, is_new] = bars_.try_emplace({from, to});
  // One that is replaced by another workload is known for the same only by what it runs.
  if (is_new && team_->from && team_->to && team_->from->object->id() == team_->to->object->id()) {
    const auto alone = [&](std::size_t stop) { return state_like(ends_->goal, operator_of(*team_, stop, *ends_)); };
    known->second = judge_step(*alone(from), *alone(to), options_with(given_facts())).blockers;
  }
  return known->second;
}

bool SearchGraph::has_own_fault(SearchNode& place, const std::vector<Finding>& blockers, const Options& options) {
  if (!deployed_) {
    deployed_ = judge::check(state_at(start()), options_with(given_facts()));
  }
  return std::ranges::any_of(new_faults(*deployed_, state_at(place), options), [&](const Finding& fault) {
    return std::ranges::count(blockers, fault.change_id(), &Finding::change_id) > 0;
  });
}

const SearchGraph::JudgedStep& SearchGraph::outcome(SearchNode& from, const Node& facts, SearchNode& to) {
  const auto [known, is_new] = outcomes_.try_emplace({&from, &to, facts.hash()});
  auto& outcome = known->second;
  if (!is_new) {
    return outcome;
  }
  auto options = options_with(facts);
  auto step = judge_step(state_at(from), state_at(to), options);
  outcome.blockers = std::move(step.blockers);
  if (!outcome.blockers.empty()) {
    // What follows from a value that was written once depends on the way there.
    const bool is_all_written = std::ranges::none_of(dials(), [&](const MovableKnob& dial) {
      return dial.knob->written_once && !facts[dial.knob->name()].is_null() &&
             to.setting.values[static_cast<std::size_t>(&dial - dials().data())].is_null();
    });
    if (!to.is_dead && is_all_written) {
      to.is_dead = has_own_fault(to, outcome.blockers, options);
    }
    return outcome;
  }
  const bool is_deferred = std::ranges::count(step.report.findings, "edit-deferred", &Finding::rule) > 0;
  outcome.cost = least_cost(from, to);
  outcome.cost.outages = has_outage(step.report) ? 1 : 0;
  if (!step.report.restarts.empty() || (is_deferred && from.setting.values != to.setting.values)) {
    outcome.cost.rolls = 1;
  }
  outcome.cost.rungs += step.actions.empty() ? 0 : 1;
  if (configuration_) {
    options.facts = std::move(step.facts);
    options.facts = judge::facts_after(state_at(from), state_at(to), options);
    outcome.facts = Facts(options.facts).of(*configuration_->member.to.datastore->object);
  }
  return outcome;
}

}  // namespace belay::plan
