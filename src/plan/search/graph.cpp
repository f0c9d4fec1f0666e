#include "plan/search/graph.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "judge/judge.hpp"
#include "plan/rungs/judge_step.hpp"

namespace belay::plan {

const profile::Profile& SearchGraph::profile() const {
  return class_ ? *class_->member.to.datastore->profile : *group_->to->profile;
}

SearchNode& SearchGraph::node_at(std::size_t stop, const KnobValues& knob_values) {
  const auto key = Node::list({stop, knob_values.is_target, knob_values.is_converted, Node::list(knob_values.values)});
  return nodes_.try_emplace(key, SearchNode{stop, knob_values}).first->second;
}

const state::State& SearchGraph::state_at(SearchNode& node) {
  if (node.state) {
    return *node.state;
  }
  if (!operators_.contains(node.stop)) {
    operators_[node.stop] = operator_of(*group_, node.stop, *endpoints_);
  }
  auto objects = operators_[node.stop];
  if (class_) {
    const auto& member = class_->member;
    append(objects, objects_of(member, knobs(), node.knob_values));
    const auto add_crd = [&](std::string_view group, std::string_view kind) {
      if (const auto* crd = find_crd(stops()[node.stop].crds->inventory(), group, kind)) {
        objects.push_back(applied_by_hand(*crd));
      }
    };
    const auto& model = *member.to.datastore->model;
    add_crd(model.group, model.kind);
    for (const auto& part : model.parts) {
      add_crd(part.group, part.kind);
    }
    for (const auto* kind : endpoints_->goal.inventory().all("storage.k8s.io", "StorageClass", "")) {
      objects.push_back(*kind);
    }
  }
  node.state = state_like(endpoints_->goal, std::move(objects));
  return *node.state;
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
  if (!class_) {
    return false;
  }
  const auto& [from, to, class_index] = class_->member;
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
      judge::diff(state_at(start()), state_at(node_at(0, written_values(knobs(), true))), options_with(given_facts()));
  return report.verdict() != Verdict::safe || contains(report.datastores, Impact::Kind::changed, &Impact::kind);
}

NodeVersions SearchGraph::versions_at(SearchNode& at, const Node& facts) {
  const auto& from = *class_->member.from.datastore;
  const auto& to = *class_->member.to.datastore;
  NodeVersions versions{at.stop, at.knob_values, from.object->version() != to.object->version()};
  const auto& state = state_at(at);
  const auto* datastore = state.as_datastore(state.inventory().find(to.object->id()));
  if (!datastore || datastore->model != to.model) {
    versions.effective.resize(knobs().size());
    return versions;
  }
  state::Evaluator evaluator(*datastore, {.inventory = &state.inventory(), .facts = facts});
  for (const auto& knob : knobs()) {
    versions.effective.push_back(evaluator.knob(*knob.definition));
  }
  versions.operator_image = datastore->run_by ? Node(datastore->run_by->image.text()) : Node{};
  return versions;
}

std::int64_t SearchGraph::engines_apart(const KnobValues& left, const KnobValues& right) const {
  std::int64_t apart = 0;
  for (std::size_t i = 0; i < knobs().size(); ++i) {
    const auto& knob = knobs()[i];
    const bool are_written = !left.values[i].is_null() && !right.values[i].is_null();
    const bool moves = knob.role() == profile::Knob::Role::engine && knob.from.version != knob.to.version;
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
  cost.engine_moves = engines_apart(from.knob_values, to.knob_values);
  cost.rolls = cost.engine_moves > 0 ? 1 : 0;
  cost.early_edits = to.knob_values.is_target || to.knob_values.is_converted ? 1 : 0;
  for (std::size_t i = 0; i < knobs().size(); ++i) {
    cost.early_edits += !knobs()[i].to.written && !to.knob_values.values[i].is_null() ? 1 : 0;
  }
  return cost;
}

const std::vector<Finding>& SearchGraph::operator_step_blockers(std::size_t from, std::size_t to) {
  const auto [known, is_new] = operator_blockers_.try_emplace({from, to});
  // If another workload replaces the operator, only their datastores link the two, so it cannot be judged alone.
  if (is_new && group_->from && group_->to && group_->from->object->id() == group_->to->object->id()) {
    const auto alone = [&](std::size_t stop) {
      return state_like(endpoints_->goal, operator_of(*group_, stop, *endpoints_));
    };
    known->second = judge_step(*alone(from), *alone(to), options_with(given_facts())).blockers;
  }
  return known->second;
}

bool SearchGraph::has_own_fault(SearchNode& node, const std::vector<Finding>& blockers, const Options& options) {
  if (!deployed_) {
    deployed_ = judge::check(state_at(start()), options_with(given_facts()));
  }
  return std::ranges::any_of(new_faults(*deployed_, state_at(node), options), [&](const Finding& fault) {
    return contains(blockers, fault.change_id(), &Finding::change_id);
  });
}

const JudgedStep& SearchGraph::judge_move(SearchNode& from, const Node& facts, SearchNode& to) {
  const auto [known, is_new] = judged_.try_emplace({&from, &to, facts.hash()});
  auto& judged = known->second;
  if (!is_new) {
    return judged;
  }
  auto options = options_with(facts);
  auto step = judge_step(state_at(from), state_at(to), options);
  judged.blockers = std::move(step.blockers);
  if (!judged.blockers.empty()) {
    // A node that leaves a write-once value unwritten may be valid when reached by another path.
    const bool is_all_written = std::ranges::none_of(knobs(), [&](const MovableKnob& knob) {
      return knob.definition->written_once && !facts[knob.definition->name()].is_null() &&
             to.knob_values.values[static_cast<std::size_t>(&knob - knobs().data())].is_null();
    });
    if (!to.is_invalid && is_all_written) {
      to.is_invalid = has_own_fault(to, judged.blockers, options);
    }
    return judged;
  }
  const bool is_deferred = contains(step.report.findings, "edit-deferred", &Finding::rule);
  judged.cost = least_cost(from, to);
  judged.cost.outages = has_outage(step.report) ? 1 : 0;
  if (!step.report.restarts.empty() || (is_deferred && from.knob_values.values != to.knob_values.values)) {
    judged.cost.rolls = 1;
  }
  judged.cost.rungs += step.actions.empty() ? 0 : 1;
  if (class_) {
    options.facts = std::move(step.facts);
    options.facts = judge::facts_after(state_at(from), state_at(to), options);
    judged.facts = Facts(options.facts).of(*class_->member.to.datastore->object);
  }
  return judged;
}

}  // namespace belay::plan
