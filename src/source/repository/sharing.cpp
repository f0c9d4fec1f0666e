#include <algorithm>
#include <set>
#include <unordered_set>

#include "base/lists.hpp"
#include "source/repository/rendered_environment.hpp"
#include "state/state.hpp"

namespace belay::source {
namespace {

void add_missing(Source& borrower, const Source& lender, const std::vector<Object>& objects) {
  const auto present = ids_of(borrower.manifests.objects);
  for (const auto& object : objects) {
    if (present.contains(object.id())) {
      continue;
    }
    borrower.manifests.objects.push_back(object);
    const auto& owner = object.origin().owner;
    const auto* alive = owner ? find_by(lender.manifests.owners, owner->id, &Owner::id) : nullptr;
    if (alive && !contains(borrower.manifests.owners, alive->id, &Owner::id)) {
      borrower.manifests.owners.push_back(*alive);
    }
  }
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
    std::vector<std::pair<std::string, std::string>> kinds{{"", "ConfigMap"}, {"", "Secret"}};
    kinds.insert(kinds.end(), running.settings_kinds.begin(), running.settings_kinds.end());
    for (const auto& [group, kind] : kinds) {
      for (const auto* settings : state.inventory().all(group, kind, running.object->ns())) {
        objects.push_back(*settings);
      }
    }
  }
  return objects;
}

bool changes_operator(const Cluster& cluster, const profile::Profiles& profiles) {
  const auto describe = [&](const Source& source) {
    const state::State state(source.manifests, profiles);
    return mapped(state.operators(), &state::Operator::variable);
  };
  return describe(cluster.from) != describe(cluster.to);
}

// Gives a cluster the operators that it lacks, each from the first tier of lenders that has it. Where several of one
// tier have it, nothing says which is meant. Whether it took any.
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

// Gives it the Secrets, ConfigMaps, StorageClasses and CRDs of what all environments share.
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

// An object that leaves `loose` and appears in another cluster has moved there, so it is judged as a change.
void move_adopted_objects(Cluster& loose, const std::vector<Cluster*>& others) {
  const auto staying = ids_of(loose.to.manifests.objects);
  auto leaving = loose.from.manifests.objects;
  std::erase_if(leaving, [&](const Object& object) { return staying.contains(object.id()); });
  std::unordered_set<ObjectId> moved;
  for (auto* other : others) {
    if (leaving.empty() || other == &loose) {
      continue;
    }
    const auto before = ids_of(other->from.manifests.objects);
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

// What is left of an entry point that only stopped being one is not removed from any cluster.
void drop_unchanged_leavers(RenderedEnvironment& loose) {
  std::set<const Origin*> gone;
  for (const auto* entry : loose.from) {
    if (!contains(loose.to, entry->key, &EntryPoint::key) &&
        loose.context->changed_among(entry->inputs(), true).empty()) {
      for (const auto& object : entry->units.front().objects) {
        gone.insert(&object.origin());
      }
    }
  }
  std::erase_if(loose.render().from.manifests.objects,
                [&](const Object& object) { return gone.contains(&object.origin()); });
}

// Loose files that a deployer or another folder takes over need not change, so their environment may not have.
void adopt_objects(Environments& environments) {
  std::vector<Cluster*> changed;
  for (auto& each : environments) {
    if (each.is_changed && each.type != Environment::Type::unlisted) {
      for (auto& cluster : each.clusters) {
        changed.push_back(&cluster);
      }
    }
  }
  for (auto& each : environments) {
    if (each.context->change.from && !changed.empty() && each.type == Environment::Type::loose) {
      move_adopted_objects(each.render(), changed);
      drop_unchanged_leavers(each);
    }
  }
}

class OperatorLender {
public:
  explicit OperatorLender(Environments& environments) : environments_(&environments) {
    for (auto& each : environments) {
      if (each.context->change.from && each.is_changed && changes_operator(each.render(), each.context->profiles)) {
        with_new_operator_.insert(&each);
      }
    }
  }

  void lend_to(RenderedEnvironment& borrower) {
    const auto& profiles = borrower.context->profiles;
    const auto tiers = lenders_for(borrower);
    const auto has_new_operator = [&](const auto& tier) {
      return std::ranges::any_of(tier, [&](const auto* lender) { return with_new_operator_.contains(lender); });
    };
    const bool may_get_new_operator =
        borrower.type != Type::unlisted && borrower.is_wanted() && std::ranges::any_of(tiers, has_new_operator);
    if ((!borrower.is_changed && !may_get_new_operator) ||
        profiles_without_operator(borrower.render(), profiles).empty()) {
      return;
    }
    const auto own_cluster = [&](RenderedEnvironment* each) -> const Cluster* {
      return &own_objects_.try_emplace(each, each->render()).first->second;
    };
    own_cluster(&borrower);
    const auto lenders = mapped(tiers, [&](const auto& tier) { return mapped(tier, own_cluster); });
    borrower.is_changed = borrow_operators(borrower.render(), lenders, profiles) || borrower.is_changed;
  }

private:
  using Type = Environment::Type;

  // Where an environment may find its operator, likeliest first.
  std::vector<std::vector<RenderedEnvironment*>> lenders_for(const Environment& borrower) const {
    const auto deployed = std::ranges::count(*environments_, Type::deployed, &Environment::type);
    std::vector<std::vector<RenderedEnvironment*>> tiers(3);
    for (auto& lender : *environments_) {
      if (&lender == &borrower || lender.type == Type::unlisted) {
        continue;
      }
      if (borrower.name == lender.name + " (other)" || lender.name == borrower.name + " (other)") {
        tiers[0].push_back(&lender);
      } else if (lender.is_default) {
        tiers[1].push_back(&lender);
      } else if (borrower.type != Type::deployed &&
                 (deployed == 0 || (deployed == 1 && lender.type == Type::deployed))) {
        tiers[2].push_back(&lender);
      }
    }
    return tiers;
  }

  Environments* environments_;
  std::set<const RenderedEnvironment*> with_new_operator_;
  std::map<const RenderedEnvironment*, Cluster> own_objects_;  // before any were borrowed
};

}  // namespace

void share_between_environments(Environments& environments) {
  if (environments.size() < 2) {
    return;
  }
  adopt_objects(environments);
  const auto is_loose = [](const Environment& each) { return each.type == Environment::Type::loose; };
  auto* shared =
      find_by(environments, true, [&](const Environment& each) { return each.is_default && is_loose(each); });
  OperatorLender lender(environments);
  for (auto& each : environments) {
    if (shared && &each != shared && is_loose(each) && each.is_wanted() && (each.is_changed || shared->is_changed)) {
      each.is_changed = true;
      borrow_shared_objects(each.render(), shared->render());
    }
    lender.lend_to(each);
  }
}

}  // namespace belay::source
