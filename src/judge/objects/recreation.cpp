#include "judge/objects/recreation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/objects/deployer.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view helm_hook = "helm.sh/hook";
constexpr std::string_view argo_hook = "argocd.argoproj.io/hook";
constexpr std::string_view argo_options = "argocd.argoproj.io/sync-options";

Path annotation_path(std::string_view key) { return Path().key("metadata").key("annotations").key(key); }

// Whatever its deletion policy, a hook that runs again needs the old object out of the way.
bool runs_at_every_release(const Object& hook, std::optional<Deployer> deployer) {
  const bool is_by_helm = deployer == Deployer::helm || deployer == Deployer::flux;
  if (const auto phases = hook.annotation(argo_hook); !phases.empty() && !is_by_helm) {
    return phases.contains("Sync");
  }
  const auto events = lower_case(hook.annotation(helm_hook));
  // Argo CD cannot tell an install from an upgrade. Helm spares a CRD.
  return deployer == Deployer::argocd ? events.contains("-upgrade") || events.contains("-install")
                                      : events.contains("-upgrade") && !is_crd(hook);
}

bool is_deleted_once_run(const Object& hook) {
  return hook.annotation("helm.sh/hook-delete-policy").contains("hook-succeeded") ||
         hook.annotation("argocd.argoproj.io/hook-delete-policy").contains("HookSucceeded");
}

std::string_view owner_id_of(const Object& object) {
  return object.origin().owner ? std::string_view(object.origin().owner->id) : std::string_view();
}

// Whether the change touches anything that is deployed together with the object, which makes its deployer run.
bool is_release_changed(const Object& member, const Inventory& from, const Inventory& to) {
  const auto is_in_release = [&](const Object& object) { return owner_id_of(object) == owner_id_of(member); };
  return std::ranges::any_of(to.objects(),
                             [&](const Object& wanted) {
                               const auto* deployed = from.find(wanted.id());
                               return is_in_release(wanted) && (!deployed || deployed->is_live() != wanted.is_live() ||
                                                                deployed->root() != wanted.root());
                             }) ||
         std::ranges::any_of(from.objects(), [&](const Object& deployed) {
           return is_in_release(deployed) && !to.find(deployed.id());
         });
}

std::optional<Recreation> as_a_hook(const Object& before, const Object& after, std::optional<Deployer> deployer) {
  const bool by_argo = !after.annotation(argo_hook).empty() && deployer.value_or(Deployer::argocd) == Deployer::argocd;
  const bool runs_hooks = deployer != Deployer::kubectl && before.label("kustomize.toolkit.fluxcd.io/name").empty();
  const bool was_hook = is_hook(before, deployer);
  const bool is_gone_already = was_hook && !before.is_live() && is_deleted_once_run(before);
  if (!runs_hooks || is_gone_already || (by_argo && after.annotation(argo_hook) == "Skip")) {
    return std::nullopt;
  }
  Recreation recreation{.path = annotation_path(by_argo ? argo_hook : helm_hook),
                        .fix = "Remove the hook annotation, so that it is an ordinary part of the release"};
  const bool runs = runs_at_every_release(after, deployer);
  const bool is_pruned = !was_hook && !is_protected(before, deployer) &&
                         !(runs && (by_argo || deployer == Deployer::argocd)) &&
                         (!is_crd(before) || is_crd_tracked(before, deployer));
  if (is_pruned && !after.annotation(helm_hook).contains("post-upgrade")) {
    recreation.cause = "As a hook it is no longer a part of the release, so the upgrade deletes it";
    recreation.comes_back = false;
    return recreation;
  }
  recreation.cause = "As a hook it is deleted and created again at every release";
  recreation.needs_an_edit = was_hook && runs_at_every_release(before, deployer);
  return runs || is_pruned ? std::optional(recreation) : std::nullopt;
}

// From Argo CD 3.3 the options of the live object count too, so those of FROM do.
bool syncs_with(std::string_view option, bool Owner::* setting, const Object& before, const Object& after) {
  const auto& owner = after.origin().owner;
  return has_sync_option(before, option) || has_sync_option(after, option) ||
         (owner && owner->type == Owner::Type::application && (*owner).*setting);
}

std::optional<Recreation> by_forced_sync(const Object& before, const Object& after) {
  // Argo CD updates these two kinds in place, whatever the options.
  if (is_crd(after) || after.is("", "Namespace") || !syncs_with("Force=true", &Owner::forces, before, after) ||
      !syncs_with("Replace=true", &Owner::replaces, before, after)) {
    return std::nullopt;
  }
  const bool is_on_live_object = has_sync_option(before, "Force=true") || has_sync_option(before, "Replace=true");
  const bool are_options_edited = before.annotation(argo_options) != after.annotation(argo_options);
  return Recreation{annotation_path(argo_options), "Force=true with Replace=true deletes it and creates it again",
                    is_on_live_object
                        ? "Argo CD also obeys the options on the live object. Switch automatic sync off, take both off "
                          "the live object with `kubectl edit`, and only then sync a release without them"
                        : "Do not give it those two sync options",
                    !are_options_edited};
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
  const auto protection = protection_from(before);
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
                                        const Inventory& from, const Inventory& to) {
  if (auto recreation = with_its_owner(before, after, to.manifests())) {
    return recreation;
  }
  std::optional<Recreation> recreation;
  bool applies_every_object = true;
  if (is_hook(after, deployer)) {
    recreation = as_a_hook(before, after, deployer);
  } else if (deployer.value_or(Deployer::argocd) == Deployer::argocd) {
    recreation = by_forced_sync(before, after);
    applies_every_object = !after.origin().owner || !after.origin().owner->applies_only_changes;
  }
  if (recreation && recreation->needs_an_edit) {
    recreation->needs_an_edit =
        applies_every_object ? !is_release_changed(after, from, to) : before.is_live() || before.root() == after.root();
  }
  return recreation;
}

bool is_replaced_in_place(const Object& object, std::optional<Deployer> deployer) {
  return deployer.value_or(Deployer::argocd) == Deployer::argocd && !is_hook(object, deployer) &&
         syncs_with("Replace=true", &Owner::replaces, object, object) &&
         !syncs_with("Force=true", &Owner::forces, object, object);
}

}  // namespace belay::judge
