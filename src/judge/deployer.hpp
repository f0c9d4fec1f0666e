#pragma once

#include <optional>
#include <string>

#include "judge/options.hpp"
#include "state/inventory.hpp"

namespace belay {

// The deployer that left its mark on a live object. Flux marks what it has Helm install, so Helm comes last.
std::optional<Deployer> deployer_marked_on(const Object& object);

// As the options or a source say it. A chart says only Helm, which any of the others may be running.
std::optional<Deployer> stated_deployer(const Inventory* from, const Inventory& to, const Options& options);
std::optional<Deployer> infer_deployer(const Inventory* from, const Inventory& to, const Options& options);

// The Helm release, Argo CD application or Flux object that a live object belongs to, as a key; empty if none.
std::string release_marked_on(const Object& object, std::optional<Deployer> deployer);

// Whether an annotation tells the deployer not to prune the object. If the deployer is not known, any will do.
bool is_protected(const Object& object, std::optional<Deployer> deployer);
// The annotation that would.
std::string_view protection_for(std::optional<Deployer> deployer);

// Hooks are run, not kept track of, so no release prunes one.
bool is_hook(const Object& object);

// Whether the deployer deletes this CRD of FROM once the release no longer has it.
bool is_crd_tracked(const Object& crd, std::optional<Deployer> deployer);

}  // namespace belay
