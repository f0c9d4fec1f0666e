#include "judge/objects/recreation.hpp"

#include <fmt/core.h>

#include "judge/objects/deployer.hpp"
#include "k8s/crd/crd.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view helm_hook = "helm.sh/hook";
constexpr std::string_view argo_hook = "argocd.argoproj.io/hook";
constexpr std::string_view argo_options = "argocd.argoproj.io/sync-options";

Path annotation_path(std::string_view key) { return Path().key("metadata").key("annotations").key(key); }

// Whatever its deletion policy, a hook that runs again needs the old object out of the way.
bool runs_at_every_release(const Object& hook, std::optional<Deployer> deployer) {
  if (const auto phases = hook.annotation(argo_hook); !phases.empty()) {
    return phases.contains("Sync");
  }
  const auto events = hook.annotation(helm_hook);
  // Argo CD cannot tell an install from an upgrade. Helm spares a CRD.
  return deployer == Deployer::argocd ? events.contains("-upgrade") || events.contains("-install")
                                      : events.contains("-upgrade") && !is_crd(hook);
}

std::optional<Recreation> as_a_hook(const Object& before, const Object& after, std::optional<Deployer> deployer) {
  const bool by_argo = !after.annotation(argo_hook).empty();
  const bool runs_hooks = deployer != Deployer::kubectl && before.label("kustomize.toolkit.fluxcd.io/name").empty();
  if (!runs_hooks || after.annotation(argo_hook) == "Skip") {
    return std::nullopt;
  }
  Recreation recreation{.path = annotation_path(by_argo ? argo_hook : helm_hook),
                        .fix = "Remove the hook annotation, so that it is an ordinary part of the release"};
  const bool runs = runs_at_every_release(after, deployer);
  const bool is_pruned = !is_hook(before) && !is_protected(before, deployer) &&
                         !(runs && (by_argo || deployer == Deployer::argocd)) &&
                         (!is_crd(before) || is_crd_tracked(before, deployer));
  if (is_pruned && !after.annotation(helm_hook).contains("post-upgrade")) {
    recreation.cause = "As a hook it is no longer a part of the release, so the upgrade deletes it";
    recreation.comes_back = false;
    return recreation;
  }
  recreation.cause = "As a hook it is deleted and created again at every release";
  recreation.needs_an_edit = runs_at_every_release(before, deployer);
  return runs || is_pruned ? std::optional(recreation) : std::nullopt;
}

// The old owner deletes the object, whether or not a new one has applied it by then.
std::optional<Recreation> with_its_owner(const Object& before, const Object& after, const Manifests& to) {
  if (!follows_its_owner(before, to) || before.origin().in_crds_folder) {
    return std::nullopt;
  }
  const auto& owner = *before.origin().owner;
  const auto* survivor = owner_after(before, to);
  const auto& successor = after.origin().owner;
  if ((survivor && (!successor || successor->id == owner.id)) || !is_deleted_by_owner(before, survivor)) {
    return std::nullopt;
  }
  const auto protection = protection_from(before, survivor == nullptr);
  if (survivor) {
    return Recreation{
        .cause = fmt::format("It moves from {} to {}, and the first may prune it before the second has it", owner.name,
                             successor->name),
        .fix = fmt::format("First deploy it with the annotation {}, and move it afterwards", protection)};
  }
  const bool is_release = owner.type == Owner::Type::helm || owner.type == Owner::Type::helm_release;
  return Recreation{.cause = fmt::format("{} is {} with all that it deploys, so this is deleted and created again",
                                         owner.name, is_release ? "uninstalled" : "deleted"),
                    .fix = fmt::format("Keep the names that {} has, or first deploy this with the annotation {}",
                                       owner.name, protection)};
}

}  // namespace

std::optional<Recreation> recreation_of(const Object& before, const Object& after, std::optional<Deployer> deployer,
                                        const Manifests& to) {
  if (auto recreation = with_its_owner(before, after, to)) {
    return recreation;
  }
  if (is_hook(after)) {
    return as_a_hook(before, after, deployer);
  }
  const auto options = after.annotation(argo_options);
  const auto& owner = after.origin().owner;
  const bool forces = options.contains("Force=true") || (owner && owner->forces);
  const bool replaces = options.contains("Replace=true") || (owner && owner->replaces);
  if (deployer.value_or(Deployer::argocd) == Deployer::argocd && forces && replaces) {
    return Recreation{annotation_path(argo_options), "Force=true with Replace=true deletes it and creates it again",
                      "Remove those two sync options", true};
  }
  return std::nullopt;
}

}  // namespace belay::judge
