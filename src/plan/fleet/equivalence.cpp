#include "plan/fleet/equivalence.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "k8s/secret.hpp"
#include "plan/rungs/judge_step.hpp"
#include "state/workloads.hpp"

namespace belay::plan {
namespace {

void ask(state::EvaluationScope& outer, const std::vector<profile::Rule>& rules) {
  for (const auto& rule : rules) {
    state::for_each_scope(outer, rule.block, [&](state::EvaluationScope& frame) { frame.holds(rule.when); });
  }
}

// A profile reaches for neighbours as it is evaluated, so evaluate it.
DatastoreObjects body_of(const state::Datastore& datastore, state::Evaluator& subject, const state::State& state) {
  DatastoreObjects body{&datastore};
  ask(subject.scope(), subject.model().rules);
  for (const auto& group : state::workloads_of(subject)) {
    ask(*group.scope, group.workload->rules);
    for (const auto& input : group.workload->inputs) {
      if (input.reading.value || !input.reading.fallback.empty()) {
        group.scope->read(input.reading);
      }
    }
  }
  for (const auto& part : subject.model().parts) {
    std::ranges::copy(subject.objects_of(part), std::back_inserter(body.parts));
  }
  for (const auto& [name, found] : subject.consulted()) {
    // Operators, other datastores and CRDs move on rungs of their own.
    if (found == nullptr || state.as_operator(found) != nullptr || state.as_datastore(found) != nullptr) {
      continue;
    }
    if (!is_crd(*found) && std::ranges::find(body.neighbours, found) == body.neighbours.end()) {
      body.neighbours.push_back(found);
    }
  }
  return body;
}

// Without the owner's name and namespace, wherever they stand alone or begin another name.
Node anonymous(const Node& node, const Object& owner) {
  return with_texts(node, [&](std::string_view text) {
    for (const auto own : {owner.name(), owner.ns()}) {
      if (!own.empty() && text.starts_with(own) && (text.size() == own.size() || text[own.size()] == '-')) {
        return "\n" + std::string(text.substr(own.size()));
      }
    }
    return std::string(text);
  });
}

Node likeness_of(const DatastoreObjects& body, state::Evaluator& subject, const Inventory& other) {
  std::vector<Node> documents{as_applied(subject.object()), subject.object().is_live()};
  for (const auto* objects : {&body.parts, &body.neighbours}) {
    for (const auto* object : *objects) {
      const auto* counterpart = other.find(object->id());
      documents.emplace_back(counterpart != nullptr && is_unchanged(*object, *counterpart));
      documents.push_back(object->is("", "Secret") ? Node(secret_digests(*object).entries().size())
                                                   : as_applied(*object));
    }
  }
  std::vector<Node> equivalence_key{anonymous(Node::take_list(documents), subject.object())};
  for (const auto& knob : subject.model().knobs) {
    equivalence_key.push_back(subject.knob(knob).value);
  }
  for (const auto& fact : subject.model().facts) {
    equivalence_key.push_back(subject.scope().known(subject.fact(fact.name)));
  }
  return Node::take_list(equivalence_key);
}

Node likeness_of(const state::Operator* running) {
  if (!running) {
    return {};
  }
  const auto& object = *running->object;
  return Node::list({running->profile->name, anonymous(Node::list({running->variable, as_applied(object)}), object)});
}

// The acceptances that single objects have, which set them apart from their equals.
class ObjectAcceptances {
public:
  ObjectAcceptances(const Options& options, const Report& direct) {
    for (const auto& acceptance : options.acceptances) {
      if (acceptance.change.empty()) {
        named_.insert(acceptance.object.substr(acceptance.object.rfind('/') + 1));
      }
    }
    for (const auto& finding : direct.findings) {
      if (finding.status == FindingStatus::accepted && finding.severity >= Severity::unknown) {
        accepted_[finding.object].emplace_back(finding.rule);
      }
    }
  }

  Node of(const Object& object) {
    const auto name = object.display_name();
    return Node::list({named_.contains(std::string(object.name())) ? Node(name) : Node{}, Node::list(accepted_[name])});
  }

private:
  std::unordered_set<std::string> named_;
  std::unordered_map<std::string, std::vector<Node>> accepted_;
};

class FleetBuilder {
public:
  FleetBuilder(const Endpoints& ends, const Options& options, const Report& direct)
      : ends_(&ends), facts_(options.facts), allowances_(options, direct) {}

  void add(const state::Datastore& from, const state::Datastore& to) {
    const auto team = team_of(from.run_by, to.run_by);
    const auto facts = facts_.of(*from.object);
    auto later_facts = facts;
    for (const auto& knob : to.model->knobs) {
      later_facts = later_facts.without(knob.name());
    }
    state::Evaluator before(from, {.inventory = &ends_->from.inventory(), .facts = facts});
    state::Evaluator after(to, {.inventory = &ends_->goal.inventory(), .facts = later_facts});
    FleetDatastore member{body_of(from, before, ends_->from), body_of(to, after, ends_->goal)};
    const auto equivalence_key =
        Node::list({likenesses_[team], likeness_of(member.from, before, ends_->goal.inventory()),
                    likeness_of(member.to, after, ends_->from.inventory()), facts, allowances_.of(*to.object)});
    const auto [place, is_new] = configurations_.try_emplace(equivalence_key, fleet_.configurations.size());
    member.configuration = place->second;
    if (is_new) {
      auto dials = from.model == to.model ? dials_of(before, after) : std::vector<MovableKnob>{};
      fleet_.configurations.push_back({team, member, std::move(dials), facts});
    }
    fleet_.teams[team].members.push_back(std::move(member));
  }

  std::size_t team_of(const state::Operator* from, const state::Operator* to) {
    // An operator that is there at both ends is the same one, whatever it watches at each.
    from = from || !to ? from : ends_->from.as_operator(ends_->from.inventory().find(to->object->id()));
    const auto [place, is_new] = teams_.try_emplace({from, to}, fleet_.teams.size());
    if (!is_new && (from || to)) {
      return place->second;
    }
    const auto accepted = to ? allowances_.of(*to->object) : Node{};
    likenesses_.push_back(Node::list({likeness_of(from), likeness_of(to), accepted}));
    auto& stops = stops_[likenesses_.back()];
    stops = stops ? stops : std::make_shared<const std::vector<OperatorStop>>(stops_between(from, to, *ends_));
    fleet_.teams.push_back({from, to, stops});
    return fleet_.teams.size() - 1;
  }

  Fleet take() { return std::move(fleet_); }

private:
  const Endpoints* ends_;
  Facts facts_;
  ObjectAcceptances allowances_;
  Fleet fleet_;
  std::vector<Node> likenesses_;  // by team
  std::map<std::pair<const state::Operator*, const state::Operator*>, std::size_t> teams_;
  std::unordered_map<Node, std::shared_ptr<const std::vector<OperatorStop>>> stops_;
  std::unordered_map<Node, std::size_t> configurations_;
};

}  // namespace

Fleet fleet_of(const Endpoints& ends, const Options& options, const Report& direct) {
  FleetBuilder muster(ends, options, direct);
  for (const auto& to : ends.goal.datastores()) {
    if (const auto* from = ends.from.as_datastore(ends.from.inventory().find(to.object->id()))) {
      muster.add(*from, to);
    }
  }
  for (const auto& to : ends.goal.operators()) {
    if (const auto* from = ends.from.as_operator(ends.from.inventory().find(to.object->id()))) {
      muster.team_of(from, &to);
    }
  }
  return muster.take();
}

std::vector<Object> operator_of(const OperatorGroup& team, std::size_t stop, const Endpoints& ends) {
  const bool is_froms = stop == 0 || (*team.stops)[stop].is_predecessor;
  const auto* end = is_froms ? team.from : team.to;
  if (!end) {
    return {};
  }
  const bool is_on_the_way = stop > 0 && stop + 1 < team.stops->size();
  std::vector<Object> objects{is_on_the_way ? operator_at((*team.stops)[stop], *team.from, *team.to, ends)
                                            : *end->object};
  const auto& inventory = (is_froms ? ends.from : ends.goal).inventory();
  with_texts((*end->object)["spec"]["template"]["spec"], [&](std::string_view name) {
    for (const auto* kind : {"ConfigMap", "Secret"}) {
      if (const auto* named = inventory.find({"", kind, end->object->ns(), name})) {
        objects.push_back(*named);
      }
    }
    return std::string();
  });
  return objects;
}

std::vector<Object> objects_of(const FleetDatastore& member, std::span<const MovableKnob> dials,
                               const KnobValues& setting) {
  const auto& body = member.body(setting);
  std::vector<Object> objects{with_knob_values(*body.datastore->object, dials, setting)};
  for (const auto* others : {&body.parts, &body.neighbours}) {
    for (const auto* object : *others) {
      objects.push_back(*object);
    }
  }
  const auto& wanted = *member.to.datastore->object;
  for (auto& object : objects) {
    if (setting.is_converted && object.group() == wanted.group()) {
      object = object.with_root(object.root().with("apiVersion", wanted["apiVersion"]));
    }
  }
  return objects;
}

}  // namespace belay::plan
