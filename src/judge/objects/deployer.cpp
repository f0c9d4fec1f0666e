#include "judge/objects/deployer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::judge {
namespace {

std::string_view helm_release_of(const Object& object) { return object.annotation("meta.helm.sh/release-name"); }
std::string_view kustomization_of(const Object& object) { return object.label("kustomize.toolkit.fluxcd.io/name"); }
std::string_view flux_release_of(const Object& object) { return object.label("helm.toolkit.fluxcd.io/name"); }

std::string_view argo_application_of(const Object& object) {
  const auto tracking = object.annotation("argocd.argoproj.io/tracking-id");
  return tracking.empty() ? object.label("argocd.argoproj.io/instance") : tracking.substr(0, tracking.find(':'));
}

std::string_view resource_policy_of(const Object& object) { return object.annotation("helm.sh/resource-policy"); }

// An upgrade compares exactly, where an uninstall ignores case and spaces.
bool is_kept_by_helm(const Object& object) { return resource_policy_of(object) == "keep"; }
bool is_kept_by_uninstall(const Object& object) { return lower_case(trim(resource_policy_of(object))) == "keep"; }

bool is_kept_by_argo(const Object& object) { return has_sync_option(object, "Prune=false"); }

bool is_kept_by_kustomization(const Object& object) {
  const auto says = [&](std::string_view key, std::string_view value) {
    return lower_case(object.annotation(key)) == value || lower_case(object.label(key)) == value;
  };
  return says("kustomize.toolkit.fluxcd.io/prune", "disabled") ||
         says("kustomize.toolkit.fluxcd.io/reconcile", "disabled") || says("kustomize.toolkit.fluxcd.io/ssa", "ignore");
}

bool comes_from_chart(const Object& object) {
  return !object.origin().from_cluster && (object.origin().rendered || !object.origin().release.empty());
}

// Flux applies it by itself, without Helm.
bool is_in_kustomization(const Object& object, std::optional<Deployer> deployer) {
  if (const auto& owner = object.origin().owner; owner && owner->type != Owner::Type::files) {
    return owner->type == Owner::Type::kustomization;
  }
  return !kustomization_of(object).empty() || (deployer == Deployer::flux && flux_release_of(object).empty() &&
                                               !comes_from_chart(object) && !object.origin().in_templates);
}

// Operators copy the labels and annotations of a resource to what they make for it.
bool may_have_mark_from_owner(const Object& object, const Inventory& inventory) {
  return std::ranges::any_of(object["metadata"]["ownerReferences"].items(), [&](const Node& reference) {
    const auto group = split(reference["apiVersion"].text(), '/').front();
    const auto* owner = inventory.find({group, reference["kind"].text(), object.ns(), reference["name"].text()});
    return owner != nullptr && group != "apps" && release_marked_on(*owner, {}) == release_marked_on(object, {});
  });
}

}  // namespace

bool has_sync_option(const Object& object, std::string_view wanted) {
  const auto options = split(object.annotation("argocd.argoproj.io/sync-options"), ',');
  return std::ranges::any_of(options, [&](std::string_view option) { return trim(option) == wanted; });
}

bool is_tracked_despite_owner(const Object& object, const Inventory& inventory, std::optional<Deployer> deployer) {
  if (deployer == Deployer::argocd) {
    return false;
  }
  if (!object.is_live()) {
    return comes_from_chart(object) || object.origin().in_templates || deployer.has_value();
  }
  if (helm_release_of(object).empty() && kustomization_of(object).empty()) {
    return false;
  }
  if (const auto writers = object["metadata"]["managedFields"].items(); !writers.empty()) {
    return std::ranges::any_of(writers, [](const Node& entry) {
      const auto manager = entry["manager"].text();
      return manager.starts_with("helm") || manager == "kustomize-controller";
    });
  }
  return is_claim(object) && !may_have_mark_from_owner(object, inventory);
}

std::optional<Deployer> deployer_marked_on(const Object& object) {
  if (!argo_application_of(object).empty()) {
    return Deployer::argocd;
  }
  if (!kustomization_of(object).empty() || !flux_release_of(object).empty()) {
    return Deployer::flux;
  }
  return helm_release_of(object).empty() ? std::nullopt : std::optional(Deployer::helm);
}

std::optional<Deployer> stated_deployer(const Inventory* from, const Inventory& to, const Options& options) {
  if (options.deployer) {
    return options.deployer;
  }
  for (const auto* side : {&to, from}) {
    const auto text = side ? parse_deployer(side->manifests().deployer) : std::nullopt;
    if (text && text != Deployer::helm) {
      return text;
    }
  }
  return std::nullopt;
}

std::optional<Deployer> infer_deployer(const Inventory* from, const Inventory& to, const Options& options) {
  if (const auto stated = stated_deployer(from, to, options)) {
    return stated;
  }
  bool is_helm = !to.manifests().deployer.empty() || (from != nullptr && !from->manifests().deployer.empty());
  for (const auto& object : to.objects()) {
    const auto* deployed = from ? from->find(object.id()) : nullptr;
    const auto marked = deployer_marked_on(deployed ? *deployed : object);
    if (marked && marked != Deployer::helm) {
      return marked;
    }
    is_helm = is_helm || marked || object.origin().rendered;
  }
  return is_helm ? std::optional(Deployer::helm) : std::nullopt;
}

std::string release_marked_on(const Object& object, std::optional<Deployer> deployer) {
  if (const auto application = argo_application_of(object); !application.empty()) {
    return fmt::format("argocd/{}", application);
  }
  if (const auto release = helm_release_of(object); !release.empty()) {
    return fmt::format("helm/{}/{}", object.annotation("meta.helm.sh/release-namespace"), release);
  }
  if (const auto name = kustomization_of(object); !name.empty()) {
    return fmt::format("flux/{}/{}", object.label("kustomize.toolkit.fluxcd.io/namespace"), name);
  }
  // Before 3.0, Argo CD tracked by a label that many others set too.
  const auto instance = object.label("app.kubernetes.io/instance");
  return deployer == Deployer::argocd && !instance.empty() ? fmt::format("argocd/{}", instance) : "";
}

bool is_protected(const Object& object, std::optional<Deployer> deployer) {
  if (deployer == Deployer::helm) {
    return is_kept_by_helm(object);
  }
  // Argo CD reads Helm's annotation as Delete=false, which holds when the application is deleted but not on a prune.
  if (deployer == Deployer::argocd) {
    return is_kept_by_argo(object);
  }
  if (deployer == Deployer::flux) {
    const bool by_helm = !flux_release_of(object).empty() || comes_from_chart(object);
    return (kustomization_of(object).empty() && is_kept_by_helm(object)) ||
           (!by_helm && is_kept_by_kustomization(object));
  }
  return is_kept_by_helm(object) || is_kept_by_argo(object) || is_kept_by_kustomization(object);
}

bool is_surely_protected(const Object& object) {
  // A render's `# Source:` comments name Helm as well as the chart itself would.
  if (object.origin().in_templates && is_kept_by_helm(object)) {
    return true;
  }
  // Argo CD deletes no CRD without its mark. For the rest, only those who use Argo CD or Flux write its annotation,
  // whereas a chart comes with Helm's whoever deploys it.
  return is_crd(object) ? is_kept_by_helm(object) && is_kept_by_kustomization(object)
                        : is_kept_by_argo(object) || is_kept_by_kustomization(object);
}

std::string_view protection_for(std::optional<Deployer> deployer) {
  if (deployer == Deployer::argocd) {
    // The first holds on a sync and the second when the Application is deleted, so neither is enough alone.
    return "`argocd.argoproj.io/sync-options: Prune=false,Delete=false`";
  }
  if (deployer == Deployer::flux) {
    return "`kustomize.toolkit.fluxcd.io/prune: disabled` (under a HelmRelease, `helm.sh/resource-policy: keep`)";
  }
  if (deployer) {
    return "`helm.sh/resource-policy: keep`";
  }
  return "`helm.sh/resource-policy: keep` (under Argo CD, `argocd.argoproj.io/sync-options: Prune=false,Delete=false`; "
         "under a Flux Kustomization, `kustomize.toolkit.fluxcd.io/prune: disabled`)";
}

std::string_view protection_from(const Object& object) {
  const auto type = object.origin().owner->type;
  if (type == Owner::Type::kustomization) {
    return "`kustomize.toolkit.fluxcd.io/prune: disabled`";
  }
  return protection_for(type == Owner::Type::helm_release ? Deployer::helm : deployer_of_owner(object));
}

std::optional<Deployer> deployer_of_owner(const Object& object) {
  using enum Owner::Type;
  switch (object.origin().owner ? object.origin().owner->type : files) {
    case helm:
      return Deployer::helm;
    case kustomization:
    case helm_release:
      return Deployer::flux;
    case application:
    case application_set:
      return Deployer::argocd;
    default:
      return std::nullopt;
  }
}

bool follows_its_owner(const Object& object, const Manifests& to) {
  const auto& owner = object.origin().owner;
  const bool knows_owners = !to.owners.empty() || !to.cluster.empty();
  return owner && knows_owners && (owner->type != Owner::Type::files || !owner->prunes);
}

const Owner* owner_after(const Object& object, const Manifests& to) {
  const auto& before = *object.origin().owner;
  const auto* after = find_by(to.owners, before.id, &Owner::id);
  if (!after || after->is_uninstalled || (after->chart != before.chart && !after->upgrades_other_charts)) {
    return nullptr;
  }
  return after;
}

bool is_protected_from_owner(const Object& object, bool is_owner_deleted) {
  using enum Owner::Type;
  switch (object.origin().owner->type) {
    case helm:
    case helm_release:
      return is_owner_deleted ? is_kept_by_uninstall(object) : is_kept_by_helm(object);
    case kustomization:
      return is_kept_by_kustomization(object);
    case application:
      return is_owner_deleted ? has_sync_option(object, "Delete=false") || is_kept_by_helm(object)
                              : is_kept_by_argo(object);
    case application_set:
      return false;
    default:
      return is_protected(object, std::nullopt);
  }
}

bool is_deleted_by_owner(const Object& object, const Owner* after) {
  const bool deletes = after ? after->prunes : object.origin().owner->cascades;
  return deletes && !is_protected_from_owner(object, after == nullptr);
}

bool is_forced(const Object& object) {
  const auto& owner = object.origin().owner;
  return (owner && owner->type == Owner::Type::kustomization && owner->forces) ||
         lower_case(object.annotation("kustomize.toolkit.fluxcd.io/force")) == "enabled";
}

bool is_hook(const Object& object, std::optional<Deployer> deployer) {
  const auto helm_events = object.annotation("helm.sh/hook");
  const auto argo_phases = object.annotation("argocd.argoproj.io/hook");
  if ((helm_events.empty() && argo_phases.empty()) || is_in_kustomization(object, deployer)) {
    return false;
  }
  const auto by = deployer ? deployer : deployer_of_owner(object);
  if (by == Deployer::argocd) {
    return !argo_phases.empty() || helm_events != "crd-install";
  }
  return !helm_events.empty() || !by;
}

bool is_crd_tracked(const Object& crd, std::optional<Deployer> deployer) {
  // Argo CD marks all that it applies but CRDs, so it finds only those whose manifest has the mark written in it.
  if (deployer == Deployer::argocd) {
    return !argo_application_of(crd).empty() || !crd.label("app.kubernetes.io/instance").empty();
  }
  if (!helm_release_of(crd).empty()) {
    return true;
  }
  if (crd.origin().in_crds_folder) {
    return false;
  }
  // Only a template can say who renders it.
  const bool is_templated = crd.origin().in_templates || (deployer == Deployer::helm && !crd.is_live() &&
                                                          crd.label("app.kubernetes.io/managed-by") == "Helm");
  return comes_from_chart(crd) || is_templated || (deployer == Deployer::flux && flux_release_of(crd).empty());
}

}  // namespace belay::judge
