#include "plan/objects.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "k8s/live.hpp"
#include "k8s/secret.hpp"

namespace belay::plan {
namespace {

Node comparable(const Object& object, const Object& counterpart) {
  auto root = as_applied(object);
  root = root.with("metadata", root["metadata"].without("namespace"));
  if (!object.is("", "Secret")) {
    return root;
  }
  const auto digests = secret_digests(object);
  auto steady = digests;
  for (const auto& [key, digest] : digests.entries()) {
    steady = is_random(object, key) || is_random(counterpart, key) ? steady.without(key) : steady;
  }
  return root.without("stringData").with("data", steady);
}

}  // namespace

SharedState state_like(const state::State& like, std::vector<Object> objects) {
  const auto& own = like.inventory().manifests();
  Manifests manifests{own.name,     std::move(objects), own.default_namespace,
                      own.deployer, own.kube_version,   own.forbidden_lists};
  manifests.cluster = own.cluster;
  manifests.owners = own.owners;
  manifests.cluster_scopes = own.cluster_scopes;
  // A state on the way has objects of both ends, and their owners with them.
  for (const auto& object : manifests.objects) {
    const auto& owner = object.origin().owner;
    if (owner && !own.owners.empty() && !contains(manifests.owners, owner->id, &Owner::id)) {
      manifests.owners.push_back(*owner);
    }
  }
  return std::make_shared<const state::State>(std::move(manifests), like.profiles());
}

SharedState with_objects(const state::State& state, const std::vector<Object>& changed) {
  auto objects = state.inventory().manifests().objects;
  append(objects, changed);
  return state_like(state, std::move(objects));
}

SharedState without_objects(const state::State& state, const std::function<bool(const Object&)>& is_left_out) {
  auto objects = state.inventory().manifests().objects;
  std::erase_if(objects, is_left_out);
  return state_like(state, std::move(objects));
}

bool is_unchanged(const Object& deployed, const Object& wanted) {
  if (deployed.root() == wanted.root()) {
    return true;
  }
  const auto was = comparable(deployed, wanted);
  const auto is = comparable(wanted, deployed);
  return deployed.is_live() && !wanted.is_live() ? satisfies(was, is.without("status")) : was == is;
}

Object applied_by_hand(const Object& object) {
  if (!object.origin().in_crds_folder || !is_crd(object)) {
    return object;
  }
  return Object(object.root(), std::make_shared<const Origin>(Origin{.file = object.origin().file}));
}

bool grants_access(const Object& object) { return object.group() == rbac_group || object.is("", "ServiceAccount"); }

const Object* find_crd(const Inventory& inventory, std::string_view group, std::string_view kind) {
  for (const auto* crd : inventory.crds()) {
    if ((*crd)["spec"]["group"].text() == group && (*crd)["spec"]["names"]["kind"].text() == kind) {
      return crd;
    }
  }
  return nullptr;
}

}  // namespace belay::plan
