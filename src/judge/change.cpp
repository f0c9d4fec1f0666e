#include "judge/change.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "judge/objects/deployer.hpp"
#include "k8s/ownership.hpp"

namespace belay::judge {
namespace {

// CRDs and namespaces often serve several releases, so whose they are says nothing of the rest.
bool is_shared(const Object& object) { return is_crd(object) || object.is("", "Namespace"); }

// Tells which of a cluster's objects belong to the release that TO is: the one it is rendered for or, for plain
// manifests, those that its objects are deployed by today.
class ReleaseMembers {
public:
  ReleaseMembers(const Inventory& from, const Inventory& to, std::optional<Deployer> deployer) : deployer_(deployer) {
    const auto& home = to.manifests().default_namespace;
    const Origin* last = nullptr;
    for (const auto& object : to.objects()) {
      const auto& release = object.origin().release;
      if (std::exchange(last, &object.origin()) != &object.origin() && !release.empty()) {
        releases_.insert(fmt::format("helm/{}/{}", home, release));
      }
      const auto* deployed = is_shared(object) ? nullptr : from.find(object.id());
      if (deployed) {
        releases_.insert(release_marked_on(*deployed, deployer));
      }
    }
    releases_.erase("");
  }

  bool has(const Object& object) const { return releases_.contains(release_marked_on(object, deployer_)); }

private:
  std::optional<Deployer> deployer_;
  std::set<std::string> releases_;
};

}  // namespace

Change::Change(const Inventory* from, const Inventory& to, const Options& options)
    : from_(from),
      to_(&to),
      options_(&options),
      deployer_(infer_deployer(from, to, options)),
      stated_deployer_(stated_deployer(from, to, options)),
      is_upgrade_(from != nullptr && std::ranges::any_of(to.objects(), [&](const Object& object) {
                    return !is_shared(object) && from->find(object.id()) != nullptr;
                  })) {
  const auto add = [](Crds& crds, const Object& definition) {
    const Crd crd(definition);
    crds.try_emplace({crd.group(), crd.kind()}, crd);
  };
  for (const auto* definition : to.crds()) {
    if (!is_left_behind(*definition)) {
      add(crds_applied_, *definition);
    }
  }
  if (from) {
    for (const auto* definition : from->crds()) {
      add(crds_before_, *definition);
    }
    find_removed_objects();
  }
}

void Change::find_removed_objects() {
  std::optional<ReleaseMembers> members;
  const bool is_chart =
      std::ranges::all_of(to_->objects(), [](const Object& object) { return object.origin().rendered; }) &&
      !to_->objects().empty();
  for (const auto& object : from_->objects()) {
    // A CRD that moves from a chart's templates to its crds/ leaves the release, though TO still shows it.
    const auto* successor = to_->find(object.id());
    if (successor != nullptr && (!is_left_behind(*successor) || !is_crd_tracked(object, Deployer::helm))) {
      continue;
    }
    // An export may hold several releases too, and a chart says which of them it is.
    const bool may_be_foreign =
        object.origin().from_cluster || (is_chart && !release_marked_on(object, deployer_).empty());
    if (may_be_foreign && !members) {
      members.emplace(*from_, *to_, deployer_);
    }
    const bool is_foreign = may_be_foreign && !members->has(object);
    const auto reason = is_foreign ? RemovedObject::Reason::foreign : reason_to_keep(object);
    if (reason == RemovedObject::Reason::none) {
      removed_.push_back({&object});
      pruned_.insert(object.id());
    } else if (!successor) {
      removed_.push_back({&object, reason});
    }
  }
}

Change::RemovedObject::Reason Change::reason_to_keep(const Object& object) const {
  using enum RemovedObject::Reason;
  const auto by = deployer_of(object);
  const bool is_a_controllers = is_controlled(object) && !is_tracked_despite_owner(object, *from_, by);
  if (is_a_controllers || inherits_deployer_mark(object, *from_) || is_hook(object, by)) {
    return foreign;
  }
  if (follows_its_owner(object, to_->manifests())) {
    const auto* owner = owner_after(object, to_->manifests());
    if (is_crd(object) && !is_crd_tracked(object, by)) {
      return crd;
    }
    if (is_deleted_by_owner(object, owner)) {
      return none;
    }
    return is_protected_from_owner(object, owner == nullptr) ? annotation : no_pruning;
  }
  if (is_crd(object) && !is_crd_tracked(object, stated_deployer_ ? stated_deployer_ : deployer_marked_on(object))) {
    return crd;
  }
  if (is_protected(object, by)) {
    return annotation;
  }
  return by == Deployer::kubectl ? no_pruning : none;
}

std::optional<Deployer> Change::deployer_of(const Object& of_from) const {
  if (const auto own = deployer_of_owner(of_from); own && (own != Deployer::helm || !stated_deployer_)) {
    return own;
  }
  const auto marked = stated_deployer_ ? stated_deployer_ : deployer_marked_on(of_from);
  return marked ? marked : deployer_;
}

bool Change::is_left_behind(const Object& crd_of_to) const {
  const auto own = deployer_of_owner(crd_of_to);
  const auto deployer = own ? deployer_of(crd_of_to) : deployer_;
  const bool by_helm = deployer == Deployer::helm || deployer == Deployer::flux;
  if (own && from_ && !from_->manifests().cluster.empty() &&
      !contains(from_->manifests().owners, crd_of_to.origin().owner->id, &Owner::id)) {
    return by_helm && crd_of_to.origin().in_crds_folder && from_->find(crd_of_to.id()) != nullptr;  // a first install
  }
  return from_ != nullptr && by_helm && crd_of_to.origin().in_crds_folder &&
         (is_upgrade_ || from_->find(crd_of_to.id()) != nullptr);
}

bool Change::is_pruned(const Object& of_from) const { return !pruned_.empty() && pruned_.contains(of_from.id()); }

const Object* Change::after(const ObjectId& id) const {
  const auto* applied = to_->find(id);
  if (applied && !is_left_behind(*applied)) {
    return applied;
  }
  const auto* deployed = from_ ? from_->find(id) : nullptr;
  if (!deployed) {
    return applied;
  }
  return is_pruned(*deployed) ? nullptr : deployed;
}

const Crd* Change::crd_before(std::string_view group, std::string_view kind) const {
  const auto found = crds_before_.find({group, kind});
  return found == crds_before_.end() ? nullptr : &found->second;
}

const Crd* Change::crd_after(std::string_view group, std::string_view kind) const {
  const auto found = crds_applied_.find({group, kind});
  return found == crds_applied_.end() ? crd_before(group, kind) : &found->second;
}

}  // namespace belay::judge
