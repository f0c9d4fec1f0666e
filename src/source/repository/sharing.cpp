#include "source/repository/sharing.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "base/lists.hpp"
#include "state/state.hpp"

namespace belay::source {
namespace {

std::unordered_set<ObjectId> ids_in(const Source& source) {
  std::unordered_set<ObjectId> ids;
  for (const auto& object : source.manifests.objects) {
    ids.insert(object.id());
  }
  return ids;
}

void add_missing(Source& borrower, const Source& lender, const std::vector<Object>& objects) {
  const auto present = ids_in(borrower);
  std::vector<Object> missing;
  std::ranges::copy_if(objects, std::back_inserter(missing),
                       [&](const Object& each) { return !present.contains(each.id()); });
  for (const auto& object : missing) {
    const auto& owner = object.origin().owner;
    const auto* alive = owner ? find_by(lender.manifests.owners, owner->id, &Owner::id) : nullptr;
    if (alive && !contains(borrower.manifests.owners, alive->id, &Owner::id)) {
      borrower.manifests.owners.push_back(*alive);
    }
  }
  append(borrower.manifests.objects, missing);
}

std::set<const profile::Profile*> profiles_without_operator(const Cluster& cluster, const profile::Profiles& profiles) {
  std::set<const profile::Profile*> lacking;
  std::set<const profile::Profile*> present;
  for (const auto* side : {&cluster.from, &cluster.to}) {
    const state::State state(side->manifests, profiles);
    for (const auto& datastore : state.datastores()) {
      if (datastore.profile->operator_model && !datastore.run_by) {
        lacking.insert(datastore.profile);
      }
    }
    for (const auto& running : state.operators()) {
      present.insert(running.profile);
    }
  }
  std::erase_if(lacking, [&](const profile::Profile* profile) { return present.contains(profile); });
  return lacking;
}

// With the ConfigMaps, Secrets and custom resources that may hold their settings.
std::vector<Object> operator_objects(const Source& source, const profile::Profile& profile,
                                     const profile::Profiles& profiles) {
  const state::State state(source.manifests, profiles);
  std::vector<Object> objects;
  for (const auto& running : state.operators()) {
    if (running.profile != &profile) {
      continue;
    }
    objects.push_back(*running.object);
    for (const auto* kind : {"ConfigMap", "Secret"}) {
      for (const auto* settings : state.inventory().all("", kind, running.object->ns())) {
        objects.push_back(*settings);
      }
    }
    for (const auto& [group, kind] : running.settings_kinds) {
      for (const auto* settings : state.inventory().all(group, kind, running.object->ns())) {
        objects.push_back(*settings);
      }
    }
  }
  return objects;
}

}  // namespace

bool lacks_operator(const Cluster& cluster, const profile::Profiles& profiles) {
  return !profiles_without_operator(cluster, profiles).empty();
}

bool changes_operator(const Cluster& cluster, const profile::Profiles& profiles) {
  const auto describe = [&](const Source& source) {
    const state::State state(source.manifests, profiles);
    return mapped(state.operators(), &state::Operator::variable);
  };
  return describe(cluster.from) != describe(cluster.to);
}

bool borrow_operators(Cluster& cluster, const std::vector<std::vector<const Cluster*>>& tiers,
                      const profile::Profiles& profiles) {
  bool has_borrowed = false;
  for (const auto* profile : profiles_without_operator(cluster, profiles)) {
    for (auto lenders : tiers) {
      std::erase_if(lenders,
                    [&](const Cluster* lender) { return operator_objects(lender->to, *profile, profiles).empty(); });
      if (lenders.size() == 1) {
        const auto& lender = *lenders.front();
        add_missing(cluster.from, lender.from, operator_objects(lender.from, *profile, profiles));
        add_missing(cluster.to, lender.to, operator_objects(lender.to, *profile, profiles));
        cluster.changed_files.insert(lender.changed_files.begin(), lender.changed_files.end());
        has_borrowed = true;
      }
      if (!lenders.empty()) {
        break;
      }
    }
  }
  return has_borrowed;
}

void borrow_shared_objects(Cluster& cluster, const Cluster& shared) {
  for (const auto& [borrower, lender] : {std::pair(&cluster.from, &shared.from), {&cluster.to, &shared.to}}) {
    auto objects = lender->manifests.objects;
    std::erase_if(objects, [](const Object& object) {
      return !object.is("", "Secret") && !object.is("", "ConfigMap") && object.kind() != "StorageClass" &&
             object.kind() != "CustomResourceDefinition";
    });
    if (!borrower->manifests.objects.empty()) {
      add_missing(*borrower, *lender, objects);
    }
  }
  cluster.changed_files.insert(shared.changed_files.begin(), shared.changed_files.end());
}

void move_adopted_objects(Cluster& loose, const std::vector<Cluster*>& others) {
  const auto staying = ids_in(loose.to);
  auto leaving = loose.from.manifests.objects;
  std::erase_if(leaving, [&](const Object& object) { return staying.contains(object.id()); });
  std::unordered_set<ObjectId> moved;
  for (auto* other : others) {
    if (leaving.empty() || other == &loose) {
      continue;
    }
    const auto before = ids_in(other->from);
    for (const auto& object : leaving) {
      // The deployer that takes it over may be the first to give it a namespace.
      const auto arrived = std::ranges::find_if(other->to.manifests.objects, [&](const Object& candidate) {
        return candidate.is(object.group(), object.kind()) && candidate.name() == object.name() &&
               (object.ns().empty() || candidate.ns() == object.ns()) && !before.contains(candidate.id());
      });
      if (arrived != other->to.manifests.objects.end()) {
        other->from.manifests.objects.push_back(object.in_namespace(arrived->ns()));
        moved.insert(object.id());
      }
    }
  }
  std::erase_if(loose.from.manifests.objects, [&](const Object& object) { return moved.contains(object.id()); });
}

}  // namespace belay::source
