#include "k8s/ownership.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <string>

#include "k8s/kinds.hpp"
#include "k8s/statefulset.hpp"

namespace belay::inline k8s {
namespace {

// `app.kubernetes.io/instance` is no such mark: a StatefulSet copies it from its selector to its claims.
bool has_deployer_mark(const Node& metadata) {
  const auto& labels = metadata["labels"];
  const auto& annotations = metadata["annotations"];
  return labels.find("kustomize.toolkit.fluxcd.io/name") != nullptr ||
         labels.find("argocd.argoproj.io/instance") != nullptr ||
         annotations.find("argocd.argoproj.io/tracking-id") != nullptr ||
         annotations.find("meta.helm.sh/release-name") != nullptr ||
         annotations.find("kubectl.kubernetes.io/last-applied-configuration") != nullptr ||
         std::ranges::any_of(metadata["managedFields"].items(), [](const Node& entry) {
           return entry["manager"].text() == "argocd-controller" || entry["manager"].text() == "kustomize-controller";
         });
}

}  // namespace

bool is_controlled(const Object& object) {
  const auto owners = object["metadata"]["ownerReferences"].items();
  if (object.is("", "PersistentVolume") && object.is_live() && object["spec"]["claimRef"].is_map()) {
    return !has_deployer_mark(object["metadata"]);  // a provisioner sets no owner
  }
  if (!is_claim(object)) {
    return !owners.empty();
  }
  if (std::ranges::any_of(owners, [](const Node& owner) { return owner["controller"].is_true(); })) {
    return true;
  }
  // A StatefulSet leaves no mark on its claims, and they outlive it. Only the name tells: TEMPLATE-SET-ORDINAL.
  static const RE2 name_from_set(R"(.+-.+-\d+)");
  return !has_deployer_mark(object["metadata"]) &&
         (!owners.empty() || (object.is_live() && RE2::FullMatch(std::string(object.name()), name_from_set)));
}

bool inherits_deployer_mark(const Object& claim, const Inventory& inventory) {
  if (!is_claim(claim) || !claim.is_live()) {
    return false;
  }
  // TEMPLATE-SET-ORDINAL, where the first two may have dashes of their own.
  const auto name = claim.name();
  const auto last = name.rfind('-');
  for (auto dash = name.find('-'); dash < last; dash = name.find('-', dash + 1)) {
    const auto* set = inventory.find({"apps", "StatefulSet", claim.ns(), name.substr(dash + 1, last - dash - 1)});
    if (set == nullptr || !replica_index(*set, name.substr(dash + 1))) {
      continue;
    }
    for (const auto& pattern : (*set)["spec"]["volumeClaimTemplates"].items()) {
      if (pattern["metadata"]["name"].spelling() == name.substr(0, dash)) {
        return has_deployer_mark(pattern["metadata"]);
      }
    }
  }
  return false;
}

}  // namespace belay::inline k8s
