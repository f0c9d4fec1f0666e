#include "state/state.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "k8s/ownership.hpp"
#include "state/evaluator.hpp"
#include "state/operators.hpp"

namespace belay::state {
namespace {

// The one namespace that the objects name; empty if they name none or several.
std::string sole_namespace(const Manifests& manifests) {
  std::string_view sole;
  for (const auto& object : manifests.objects) {
    if (!sole.empty() && !object.ns().empty() && object.ns() != sole) {
      return {};
    }
    if (sole.empty()) {
      sole = object.ns();
    }
  }
  return std::string(sole);
}

std::string own_default(const Manifests& manifests) {
  return manifests.default_namespace.empty() ? sole_namespace(manifests) : manifests.default_namespace;
}

// Where `other` has the objects for which `manifests` names no namespace, if that is one place.
std::string namespace_of_counterparts(const Manifests& manifests, const Manifests& other) {
  std::unordered_set<ObjectId> without_namespace;
  for (const auto& object : manifests.objects) {
    if (object.ns().empty()) {
      without_namespace.insert(object.id());
    }
  }
  Manifests counterparts;
  if (!without_namespace.empty()) {
    std::ranges::copy_if(other.objects, std::back_inserter(counterparts.objects), [&](const Object& object) {
      return without_namespace.contains({object.group(), object.kind(), {}, object.name()});
    });
  }
  return sole_namespace(counterparts);
}

Manifests with_default_namespace(Manifests manifests) {
  const auto ns = own_default(manifests);
  manifests.default_namespace = ns.empty() ? "default" : ns;
  return manifests;
}

// Both lists are in the order of their objects.
template <typename Recognised>
const Recognised* recognised_as(const std::vector<Recognised>& all, const Object* object) {
  const auto found = std::ranges::lower_bound(all, object, {}, &Recognised::object);
  return found != all.end() && found->object == object ? &*found : nullptr;
}

const profile::DatastoreProfile* model_of(const Object& object, const profile::Profile& profile, const Operator* run_by,
                                          const Inventory& inventory) {
  for (const auto& model : profile.models) {
    if (object.is(model.group, model.kind) &&
        (!model.when || Evaluator({&profile, &model, &object, run_by}, {&inventory}).scope().holds(model.when))) {
      return &model;
    }
  }
  return nullptr;
}

}  // namespace

State::State(Manifests manifests, profile::Profiles profiles)
    : profiles_(std::move(profiles)), inventory_(with_default_namespace(std::move(manifests))) {
  find_operators();
  find_datastores();
}

void State::find_operators() {
  OperatorFinder finder(profiles_, inventory_);
  for (const auto& object : inventory_.objects()) {
    if (auto found = finder.recognise(object)) {
      operators_.push_back(std::move(*found));
    }
  }
  for (const auto& found : operators_) {
    for (const auto& ns : found.watched) {
      watchers_.emplace(ns, &found);
    }
    if (found.watched.empty()) {
      watchers_.emplace("", &found);
    }
  }
}

void State::find_datastores() {
  std::map<std::pair<std::string_view, std::string_view>, std::vector<const profile::Profile*>> by_kind;
  for (const auto& object : inventory_.objects()) {
    if (as_operator(&object)) {
      continue;
    }
    const auto [candidates, is_new] = by_kind.try_emplace({object.group(), object.kind()});
    if (is_new) {
      candidates->second = profiles_.for_kind(object.group(), object.kind());
    }
    for (const auto* profile : candidates->second) {
      // A built-in kind that has an owner is some other datastore's workload.
      const bool is_its_own = profile->operator_model || !is_controlled(object);
      const auto* run_by = operator_for(*profile, object.ns());
      if (const auto* model = is_its_own ? model_of(object, *profile, run_by, inventory_) : nullptr) {
        datastores_.push_back({profile, model, &object, run_by});
        break;
      }
    }
  }
}

const Operator* State::operator_for(const profile::Profile& profile, std::string_view ns) const {
  const auto rank = [&](const Operator* candidate) {
    return std::tuple(!candidate->variable["running"].is_true(), candidate->object->ns() != ns,
                      candidate->watched.empty(), candidate->object->id());
  };
  const Operator* best = nullptr;
  for (const auto key : {ns, std::string_view{}}) {
    for (auto [at, end] = watchers_.equal_range(key); at != end; ++at) {
      if (at->second->profile == &profile && (best == nullptr || rank(at->second) < rank(best))) {
        best = at->second;
      }
    }
  }
  return best;
}

const Operator* State::as_operator(const Object* object) const { return recognised_as(operators_, object); }

const Datastore* State::as_datastore(const Object* object) const { return recognised_as(datastores_, object); }

void share_default_namespace(Manifests& from, Manifests& to) {
  const auto choose = [](const Manifests& own, const Manifests& other) {
    auto ns = own.default_namespace.empty() ? namespace_of_counterparts(own, other) : own.default_namespace;
    if (ns.empty()) {
      ns = sole_namespace(own);
    }
    return ns.empty() ? own_default(other) : ns;
  };
  auto for_from = choose(from, to);
  to.default_namespace = choose(to, from);
  from.default_namespace = std::move(for_from);
}

}  // namespace belay::state
