#include "judge/recreation.hpp"

#include "judge/deployer.hpp"
#include "state/crd.hpp"

namespace belay {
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

}  // namespace

std::optional<Recreation> recreation_of(const Object& before, const Object& after, std::optional<Deployer> deployer) {
  if (after["metadata"]["annotations"].is_empty()) {
    return std::nullopt;
  }
  if (is_hook(after)) {
    return as_a_hook(before, after, deployer);
  }
  const auto options = after.annotation(argo_options);
  if (deployer.value_or(Deployer::argocd) == Deployer::argocd && options.contains("Force=true") &&
      options.contains("Replace=true")) {
    return Recreation{annotation_path(argo_options), "Force=true with Replace=true deletes it and creates it again",
                      "Remove those two sync options", true};
  }
  return std::nullopt;
}

}  // namespace belay
