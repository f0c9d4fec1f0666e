#pragma once

#include <optional>
#include <string>

#include "k8s/inventory.hpp"
#include "rules/options.hpp"

namespace belay::judge {

// The deployer that left its mark on a live object. Flux marks what it has Helm install, so Helm comes last.
std::optional<Deployer> deployer_marked_on(const Object& object);

// As the options or a source say it. A chart says only Helm, which any of the others may be running.
std::optional<Deployer> stated_deployer(const Inventory* from, const Inventory& to, const Options& options);
std::optional<Deployer> infer_deployer(const Inventory* from, const Inventory& to, const Options& options);

// The Helm release, Argo CD application or Flux object that a live object belongs to, as a key; empty if none.
std::string release_marked_on(const Object& object, std::optional<Deployer> deployer);

// Whether an annotation tells the deployer not to prune the object. If the deployer is not known, any will do.
bool is_protected(const Object& object, std::optional<Deployer> deployer);
// Whether the object is safe from pruning though nothing says who deploys it.
bool is_surely_protected(const Object& object);
// The annotation that would protect it.
std::string_view protection_for(std::optional<Deployer> deployer);

// The same for an object of a repository, whose owner prunes it or is deleted.
std::string_view protection_from(const Object& object);

// The deployer of an object of a repository, if the repository says.
std::optional<Deployer> deployer_of_owner(const Object& object);
// Whether its owner decides what becomes of an object of FROM: it has one, and TO says which owners remain.
bool follows_its_owner(const Object& object, const Manifests& to);
// That owner after the change; null if it is deleted or uninstalled, even to be made again.
const Owner* owner_after(const Object& object, const Manifests& to);
bool is_protected_from_owner(const Object& object, bool is_owner_deleted);
// Whether the object is deleted once its owner no longer has it. `after` is as owner_after gives it.
bool is_deleted_by_owner(const Object& object, const Owner* after);

// Whether Flux deletes the object and creates it again when the API server refuses an edit.
bool is_forced(const Object& object);

// Whether Argo CD's sync-options annotation on the object has this option.
bool has_sync_option(const Object& object, std::string_view wanted);

// Whether an object that looks like a controller's is the deployer's all the same. Helm and Flux delete what they have
// applied, owned or not; Argo CD leaves alone whatever has an owner.
bool is_tracked_despite_owner(const Object& object, const Inventory& inventory, std::optional<Deployer> deployer);

// Hooks are run, not kept track of, so no release prunes one. Helm knows only its own, and a Kustomization none.
bool is_hook(const Object& object, std::optional<Deployer> deployer = std::nullopt);

// Whether the deployer deletes this CRD of FROM once the release no longer has it.
bool is_crd_tracked(const Object& crd, std::optional<Deployer> deployer);

}  // namespace belay::judge
