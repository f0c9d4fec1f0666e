#include "plan/fleet/equivalence.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "base/lists.hpp"
#include "document/diff.hpp"
#include "k8s/live.hpp"
#include "k8s/secret.hpp"
#include "state/workloads.hpp"

namespace belay::plan {
namespace {

void evaluate_rules(state::EvaluationScope& outer, const std::vector<profile::Rule>& rules) {
  for (const auto& rule : rules) {
    state::for_each_scope(outer, rule.block, [&](state::EvaluationScope& frame) { frame.holds(rule.when); });
  }
}

// Evaluates the whole profile, since that is the only way to learn which other objects it reads.
DatastoreObjects datastore_objects(const state::Datastore& datastore, state::Evaluator& evaluator,
                                   const state::State& state) {
  DatastoreObjects owned{&datastore};
  evaluate_rules(evaluator.scope(), evaluator.model().rules);
  for (const auto& group : state::workloads_of(evaluator)) {
    evaluate_rules(*group.scope, group.workload->rules);
    for (const auto& input : group.workload->inputs) {
      if (input.reading.value || !input.reading.fallback.empty()) {
        group.scope->read(input.reading);
      }
    }
  }
  for (const auto& part : evaluator.model().parts) {
    std::ranges::copy(evaluator.objects_of(part), std::back_inserter(owned.parts));
  }
  for (const auto& [name, found] : evaluator.consulted()) {
    // Operators, other datastores and CRDs move on rungs of their own.
    if (found == nullptr || state.as_operator(found) != nullptr || state.as_datastore(found) != nullptr) {
      continue;
    }
    if (!is_crd(*found)) {
      add_once(owned.neighbours, found);
    }
  }
  return owned;
}

// Without the owner's name and namespace, wherever they stand alone or begin another name.
Node without_own_name(const Node& node, const Object& owner) {
  return with_texts(node, [&](std::string_view text) {
    for (const auto own : {owner.name(), owner.ns()}) {
      if (!own.empty() && text.starts_with(own) && (text.size() == own.size() || text[own.size()] == '-')) {
        return "\n" + std::string(text.substr(own.size()));
      }
    }
    return std::string(text);
  });
}

Node equivalence_key(const DatastoreObjects& owned, state::Evaluator& evaluator, const Inventory& other) {
  std::vector<Node> documents{as_applied(evaluator.object()), evaluator.object().is_live()};
  for (const auto* objects : {&owned.parts, &owned.neighbours}) {
    for (const auto* object : *objects) {
      const auto* counterpart = other.find(object->id());
      documents.emplace_back(counterpart != nullptr && is_unchanged(*object, *counterpart));
      documents.push_back(object->is("", "Secret") ? Node(secret_digests(*object).entries().size())
                                                   : as_applied(*object));
    }
  }
  std::vector<Node> key{without_own_name(Node::take_list(documents), evaluator.object())};
  for (const auto& knob : evaluator.model().knobs) {
    key.push_back(evaluator.knob(knob).value);
  }
  for (const auto& fact : evaluator.model().facts) {
    key.push_back(evaluator.scope().known(evaluator.fact(fact.name)));
  }
  return Node::take_list(key);
}

// Blanks the sizing and placement that `other` has too, in the same place.
Node without_unchanged_sizing(const Node& node, const Node& other) {
  static constexpr std::array<std::string_view, 6> keys{
      "resources", "nodeSelector", "affinity", "tolerations", "priorityClassName", "topologySpreadConstraints"};
  if (node.is_list()) {
    std::vector<Node> items;
    for (std::size_t i = 0; i < node.items().size(); ++i) {
      items.push_back(without_unchanged_sizing(node.item(i), other.item(i)));
    }
    return Node::take_list(items);
  }
  std::vector<Entry> entries;
  for (const auto& [key, value] : node.entries()) {
    const bool is_ignored = contains(keys, key.view()) && value == other[key];
    entries.push_back({key, is_ignored ? Node{} : without_unchanged_sizing(value, other[key])});
  }
  return node.is_map() ? Node::take_map(entries) : node;
}

Node equivalence_key(const state::Operator* running) {
  if (!running) {
    return {};
  }
  const auto& object = *running->object;
  return Node::list(
      {running->profile->name, without_own_name(Node::list({running->variable, as_applied(object)}), object)});
}

// Acceptances that apply to single objects. Objects with different ones belong to different classes.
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
  FleetBuilder(const Endpoints& endpoints, const Options& options, const Report& direct, Equivalence equivalence)
      : endpoints_(&endpoints), equivalence_(equivalence), facts_(options.facts), acceptances_(options, direct) {}

  void add(const state::Datastore& from, const state::Datastore& to) {
    const auto group = add_group(from.run_by, to.run_by);
    const auto facts = facts_.of(*from.object);
    auto later_facts = facts;
    for (const auto& knob : to.model->knobs) {
      later_facts = later_facts.without(knob.name());
    }
    state::Evaluator before(from, {.inventory = &endpoints_->from.inventory(), .facts = facts});
    state::Evaluator after(to, {.inventory = &endpoints_->goal.inventory(), .facts = later_facts});
    FleetDatastore member{datastore_objects(from, before, endpoints_->from),
                          datastore_objects(to, after, endpoints_->goal)};
    // What the datastore stops using is not deleted as long as the goal has it.
    for (const auto* objects : {&member.from.parts, &member.from.neighbours}) {
      for (const auto* used : *objects) {
        const auto* kept = endpoints_->goal.inventory().find(used->id());
        if (kept && !contains(member.to.parts, kept)) {
          add_once(member.to.neighbours, kept);
        }
      }
    }
    const auto was = equivalence_key(member.from, before, endpoints_->goal.inventory());
    const auto is = equivalence_key(member.to, after, endpoints_->from.inventory());
    const auto exact = Node::list({was, is});
    const auto documents = equivalence_ == Equivalence::exact
                               ? exact
                               : Node::list({without_unchanged_sizing(was, is), without_unchanged_sizing(is, was)});
    const auto key = Node::list({group_keys_[group], documents, facts, acceptances_.of(*to.object)});
    const auto [entry, is_new] = class_indices_.try_emplace(key, fleet_.classes.size());
    fleet_.is_approximate |= exact_keys_.try_emplace(entry->second, exact).first->second != exact;
    member.class_index = entry->second;
    if (is_new) {
      auto knobs = from.model == to.model ? movable_knobs(before, after) : std::vector<MovableKnob>{};
      fleet_.classes.push_back({.group = group, .member = member, .knobs = std::move(knobs), .facts = facts});
    }
    fleet_.groups[group].members.push_back(std::move(member));
  }

  std::size_t add_group(const state::Operator* from, const state::Operator* to) {
    // An operator that exists in both states is the same one, even if it did not watch this datastore in FROM.
    if (!from && to) {
      from = endpoints_->from.as_operator(endpoints_->from.inventory().find(to->object->id()));
    }
    const auto [entry, is_new] = group_indices_.try_emplace({from, to}, fleet_.groups.size());
    if (!is_new && (from || to)) {
      return entry->second;
    }
    const auto accepted = to ? acceptances_.of(*to->object) : Node{};
    group_keys_.push_back(Node::list({equivalence_key(from), equivalence_key(to), accepted}));
    auto& stops = stops_[group_keys_.back()];
    if (!stops) {
      stops = std::make_shared<const std::vector<OperatorStop>>(stops_between(from, to, *endpoints_));
    }
    fleet_.groups.push_back({from, to, stops});
    return fleet_.groups.size() - 1;
  }

  Fleet take() { return std::move(fleet_); }

private:
  const Endpoints* endpoints_;
  Equivalence equivalence_;
  Facts facts_;
  ObjectAcceptances acceptances_;
  Fleet fleet_;
  std::vector<Node> group_keys_;  // by group
  std::map<std::pair<const state::Operator*, const state::Operator*>, std::size_t> group_indices_;
  std::unordered_map<Node, std::shared_ptr<const std::vector<OperatorStop>>> stops_;
  std::unordered_map<Node, std::size_t> class_indices_;
  std::unordered_map<std::size_t, Node> exact_keys_;  // of each class's first member
};

}  // namespace

Fleet build_fleet(const Endpoints& endpoints, const Options& options, const Report& direct, Equivalence equivalence) {
  FleetBuilder builder(endpoints, options, direct, equivalence);
  for (const auto& to : endpoints.goal.datastores()) {
    if (const auto* from = endpoints.from.as_datastore(endpoints.from.inventory().find(to.object->id()))) {
      builder.add(*from, to);
    }
  }
  for (const auto& to : endpoints.goal.operators()) {
    if (const auto* from = endpoints.from.as_operator(endpoints.from.inventory().find(to.object->id()))) {
      builder.add_group(from, &to);
    }
  }
  return builder.take();
}

std::vector<Object> operator_of(const OperatorGroup& group, std::size_t stop, const Endpoints& endpoints) {
  const bool is_froms = stop == 0 || (*group.stops)[stop].is_predecessor;
  const auto* end = is_froms ? group.from : group.to;
  if (!end) {
    return {};
  }
  const bool is_on_the_way = stop > 0 && stop + 1 < group.stops->size();
  std::vector<Object> objects{is_on_the_way ? operator_at((*group.stops)[stop], *group.from, *group.to, endpoints)
                                            : *end->object};
  const auto& inventory = (is_froms ? endpoints.from : endpoints.goal).inventory();
  with_texts((*end->object)["spec"]["template"]["spec"], [&](std::string_view name) {
    for (const auto* kind : {"ConfigMap", "Secret"}) {
      if (const auto* named = inventory.find({"", kind, end->object->ns(), name})) {
        objects.push_back(*named);
      }
    }
    return std::string();
  });
  for (const auto& [api_group, kind] : end->settings_kinds) {
    for (const auto* settings : inventory.all(api_group, kind, end->object->ns())) {
      objects.push_back(*settings);
    }
  }
  return objects;
}

std::vector<Object> objects_of(const FleetDatastore& member, std::span<const MovableKnob> knobs,
                               const KnobValues& knob_values) {
  const auto& owned = member.side(knob_values);
  std::vector<Object> objects{with_knob_values(*owned.datastore->object, knobs, knob_values)};
  for (const auto* others : {&owned.parts, &owned.neighbours}) {
    for (const auto* object : *others) {
      objects.push_back(*object);
    }
  }
  const auto& wanted = *member.to.datastore->object;
  for (auto& object : objects) {
    if (knob_values.is_converted && object.group() == wanted.group()) {
      object = object.with_root(object.root().with("apiVersion", wanted["apiVersion"]));
    }
  }
  return objects;
}

}  // namespace belay::plan
