#include "judge/pairing.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace belay::judge {

Pairing::Pairing(const state::State* from, const state::State& to, const Change& change)
    : from_(from), to_(&to), change_(&change), facts_(change.options().facts) {
  pair_datastores();
  pair_operators();
}

void Pairing::pair_datastores() {
  std::unordered_set<const state::Datastore*> matched;
  for (const auto& after : to_->datastores()) {
    const auto* before = from_ ? from_->as_datastore(from_->inventory().find(after.object->id())) : nullptr;
    matched.insert(before);
    add(before, &after);
  }
  if (!from_) {
    return;
  }
  for (const auto& before : from_->datastores()) {
    if (!matched.contains(&before)) {
      // TO may hold it in a form that is no longer recognised; it is then judged as what it was.
      auto after = before;
      after.object = change_->after(before.object->id());
      after.run_by = to_->operator_for(*before.profile, before.object->ns());
      add(&before, after.object ? &after : nullptr);
    }
  }
}

void Pairing::add(const state::Datastore* before, const state::Datastore* after) {
  auto& pair = datastores_.emplace_back(before ? std::optional(*before) : std::nullopt,
                                        after ? std::optional(*after) : std::nullopt);
  if (!after || !from_) {
    return;
  }
  if (before && before->model != after->model) {
    *pair.after = {before->profile, before->model, after->object,
                   to_->operator_for(*before->profile, after->object->ns())};
  }
  const auto* earlier = from_->operator_for(*pair.after->profile, after->object->ns());
  if (!pair.after->run_by && earlier) {
    pair.after->run_by = earlier;
    pair.operator_assumed = change_->after(earlier->object->id()) != earlier->object;
  } else if (before && !earlier && pair.after->run_by) {
    pair.before->run_by = pair.after->run_by;
    pair.operator_assumed = true;
  }
}

void Pairing::pair_operators() {
  std::unordered_multimap<const state::Operator*, const state::Operator*> predecessors;
  std::unordered_set<const state::Operator*> succeeded;
  const auto add_step = [&](const state::Operator* before, const state::Operator* after) {
    const auto [first, last] = predecessors.equal_range(after);
    if (std::none_of(first, last, [&](const auto& known) { return known.second == before; })) {
      predecessors.emplace(after, before);
      succeeded.insert(before);
      operators_.push_back({before, after});
    }
  };
  for (const auto& [before, after, assumed] : datastores_) {
    if (before && after && before->run_by != after->run_by) {
      add_step(before->run_by, after->run_by);
    }
  }
  for (const auto& after : to_->operators()) {
    const auto* before = from_ ? from_->as_operator(from_->inventory().find(after.object->id())) : nullptr;
    if (from_ && (!before || before->profile != after.profile)) {  // it may have been renamed
      before = from_->operator_for(*after.profile, after.watched.empty() ? after.object->ns() : after.watched.front());
      if (before && !change_->is_pruned(*before->object)) {
        before = nullptr;
      }
    }
    if (before != nullptr || !predecessors.contains(&after)) {
      add_step(before, &after);
    }
  }
  if (!from_) {
    return;
  }
  for (const auto& before : from_->operators()) {
    if (!succeeded.contains(&before) && change_->after(before.object->id()) != before.object) {
      operators_.push_back({&before, nullptr});
    }
  }
}

state::EvaluationContext Pairing::context_before(const Object& object) const {
  // With a CRD on one side only, both sides get its defaults: nothing says that they are new.
  const auto* crd = change_->crd_before(object.group(), object.kind());
  return {.inventory = change_->from(),
          .other = &change_->to(),
          .crd = crd ? crd : change_->crd_after(object.group(), object.kind()),
          .facts = facts_.of(object)};
}

state::EvaluationContext Pairing::context_after(const Object& object) const {
  state::EvaluationContext context{.inventory = &change_->to(),
                                   .other = change_->from(),
                                   .crd = change_->crd_after(object.group(), object.kind()),
                                   .facts = facts_.of(object)};
  if (from_) {
    context.survives = [change = change_](const Object& left) { return !change->is_pruned(left); };
  }
  return context;
}

Evaluators Pairing::evaluators_of(const DatastorePair& pair) const {
  Evaluators evaluators;
  if (pair.before) {
    evaluators.before = std::make_shared<state::Evaluator>(*pair.before, context_before(*pair.before->object));
  }
  if (pair.after) {
    evaluators.after = std::make_shared<state::Evaluator>(*pair.after, context_after(*pair.after->object));
  }
  if (pair.before && pair.after) {
    evaluators.after->set_previous(*evaluators.before);
  }
  return evaluators;
}

}  // namespace belay::judge
