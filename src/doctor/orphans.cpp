#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/lists.hpp"
#include "doctor/certificate.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "k8s/live.hpp"
#include "k8s/ownership.hpp"
#include "k8s/statefulset.hpp"

namespace belay::doctor {
namespace {

constexpr Seconds time_to_rotate = hour;

// An object can be called an orphan only if everything that could use it was listed.
bool is_fully_listed(const NamespaceView& view) {
  const auto& manifests = view.state->inventory().manifests();

  // One namespace's source brings in a part of others, and cannot be expected to list what is cluster-wide.
  const bool is_scoped = !manifests.cluster_scopes.empty() && !contains(manifests.cluster_scopes, "");
  if (is_scoped && !contains(manifests.cluster_scopes, view.ns)) {
    return false;
  }
  return std::ranges::none_of(manifests.forbidden_lists, [&](const ForbiddenList& forbidden) {
    static constexpr std::array<std::string_view, 6> users{"Pod",       "StatefulSet", "Deployment",
                                                           "DaemonSet", "CronJob",     "Ingress"};
    const bool may_want = contains(users, forbidden.kind) || is_custom_group(forbidden.group);
    return may_want && (forbidden.ns == view.ns || (forbidden.ns.empty() && !is_scoped));
  });
}

StringSet referenced_names(const NamespaceView& view) {
  StringSet mentions;
  for (const auto* object : view.objects) {
    if (object->kind() != "PersistentVolumeClaim") {
      collect_strings((*object)["spec"], mentions);
    }
  }
  for (const auto* object : view.cluster_wide) {
    collect_strings((*object)["spec"], mentions);
  }
  for (const auto& datastore : view.datastores) {
    mentions.insert(datastore.needs.begin(), datastore.needs.end());
  }
  return mentions;
}

const DatastoreStatus* datastore_named(const NamespaceView& view, std::string_view name) {
  return find_by(view.datastores, name, [](const DatastoreStatus& each) { return each.object->name(); });
}

bool is_claim_of(const NumberedName& claim, const Object& set) {
  return claim.ordinal && std::ranges::any_of(set["spec"]["volumeClaimTemplates"].items(), [&](const Node& each) {
           return claim.stem == fmt::format("{}-{}", each["metadata"]["name"].text(), set.name());
         });
}

// Whether the set is permanently scaled down below the ordinal. A set at zero is only stopped, and one with an owner
// may still be scaling.
bool is_scaled_below(const NamespaceView& view, const Object& set, std::int64_t ordinal) {
  const auto replicas = replicas_of(set);
  const auto index = ordinal - first_ordinal_of(set);
  if (replicas == 0 || index < replicas) {
    return false;
  }
  const auto* datastore = view.datastore_of(set);
  if (set["metadata"]["ownerReferences"].is_empty() && (!datastore || datastore->object == &set)) {
    return true;
  }
  return datastore != nullptr && datastore->is_settled && datastore->members.contains(set.name()) &&
         datastore->members.find(set.name())->second == replicas;
}

// Whether the claim is named or labelled after a custom resource, which may be paused and have no profile.
bool may_belong_to_custom_resource(const NamespaceView& view, const Object& claim) {
  StringSet labels;
  collect_strings(claim["metadata"]["labels"], labels);
  return std::ranges::any_of(view.objects, [&](const Object* object) {
    return is_custom_group(object->group()) &&
           (claim.name().contains(object->name()) || labels.contains(object->name()));
  });
}

// Why nothing will mount a claim that nothing mentions; nothing if something may.
std::optional<std::string> why_orphaned(const NamespaceView& view, const Object& claim,
                                        const std::optional<std::string>& owner_name) {
  const NumberedName name(claim.name());
  for (const auto* set : view.all("StatefulSet", "apps")) {
    if (is_claim_of(name, *set)) {
      return is_scaled_below(view, *set, *name.ordinal)
                 ? std::optional(
                       fmt::format("{} was scaled down, and scaling up would reuse the old data", set->name()))
                 : std::nullopt;
    }
  }
  if (is_claim_wanted(view, claim.name())) {
    return std::nullopt;
  }
  if (owner_name) {
    const auto* datastore = datastore_named(view, *owner_name);
    if (!datastore) {
      return fmt::format("its datastore {} is gone", *owner_name);
    }
    return datastore->is_settled && name.ordinal
               ? std::optional(fmt::format("{} no longer has such a member", *owner_name))
               : std::nullopt;
  }
  const bool is_from_a_set = is_controlled(claim) && !claim["metadata"]["labels"].is_empty();
  return is_from_a_set && !may_belong_to_custom_resource(view, claim)
             ? std::optional<std::string>("its StatefulSet is gone")
             : std::nullopt;
}

// It has no owner, is not being deleted, and is not part of a release that has yet to be applied.
bool is_unowned(const Object& object) {
  return object["metadata"]["ownerReferences"].is_empty() && !is_being_deleted(object) && !object.origin().rendered;
}

void report_orphan_secret(const Object& secret, const std::string& owner_name, bool has_claims, Diagnosis& diagnosis) {
  const auto why =
      owner_name.empty() ? "no datastore or pod refers to it" : fmt::format("its datastore {} is gone", owner_name);
  if (holds_authority_key(secret)) {
    diagnosis.add("ca-key-leaked", Severity::blocked, secret,
                  fmt::format("Secret {} still holds a CA's private key, though {}. Whoever reads it can sign "
                              "certificates that the old clients trust",
                              secret.name(), why),
                  kubectl("delete", secret));
    return;
  }
  diagnosis.add("orphan-secret", Severity::advice, secret,
                fmt::format("Secret {} is left over: {}{}", secret.name(), why,
                            has_claims ? ". Volumes remain whose data may be unreadable without it" : ""),
                (has_claims ? "Only once those volumes and their backups are gone: " : "If no backup needs it: ") +
                    kubectl("delete", secret));
}

bool is_fully_rolled_out(const NamespaceView& view, const DatastoreStatus& datastore) {
  return datastore.is_settled &&
         std::ranges::none_of(view.all("StatefulSet", "apps"),
                              [&](const Object* set) {
                                const auto& status = (*set)["status"];
                                return view.datastore_of(*set) == &datastore &&
                                       (status["updatedReplicas"] != status["replicas"] ||
                                        status["readyReplicas"] != status["replicas"]);
                              }) &&
         (datastore.certificates.empty() || view.find("Secret", datastore.certificates.front()) != nullptr);
}

// The Secrets of a datastore that is still there.
void check_kept_secret(const NamespaceView& view, const DatastoreStatus& datastore, const Object& secret,
                       bool is_mentioned, Diagnosis& diagnosis) {
  const auto& object = *datastore.object;
  if (contains(datastore.leftovers, secret.name())) {
    if (const auto age = age_of(secret, view.now);
        !is_mentioned && age >= time_to_rotate && is_fully_rolled_out(view, datastore)) {
      diagnosis.add("rotation-leftover", Severity::advice, secret,
                    fmt::format("Secret {} is left from a rotation {} ago, and {} has settled since", secret.name(),
                                duration_text(age), object.name()),
                    kubectl("delete", secret));
    }
  } else if (datastore.is_settled && holds_authority_key(secret)) {
    const auto owner = Node::map({{"apiVersion", object["apiVersion"]},
                                  {"kind", object.kind()},
                                  {"name", object.name()},
                                  {"uid", object["metadata"]["uid"]}});
    diagnosis.add(
        "ca-key-unowned", Severity::advice, object,
        fmt::format("Secret {} holds a CA's private key and has no owner, so it will outlive {}", secret.name(),
                    object.name()),
        kubectl_patch(secret, Node::map({{"metadata", Node::map({{"ownerReferences", Node::list({owner})}})}})));
  }
}

}  // namespace

bool is_claim_wanted(const NamespaceView& view, std::string_view claim) {
  const NumberedName name(claim);
  return std::ranges::any_of(view.all("StatefulSet", "apps"),
                             [&](const Object* set) {
                               return is_claim_of(name, *set) && !is_scaled_below(view, *set, *name.ordinal);
                             }) ||
         std::ranges::any_of(view.datastores, [&](const DatastoreStatus& datastore) {
           return datastore.object->kind() != "StatefulSet" &&
                  std::ranges::any_of(datastore.members, [&](const auto& group) {
                    return name.ordinal && name.stem.ends_with("-" + group.first);
                  });
         });
}

void check_orphans(const NamespaceView& view, Diagnosis& diagnosis) {
  if (!is_fully_listed(view)) {
    return;
  }
  const auto mentions = referenced_names(view);
  std::set<std::string> with_claims;
  for (const auto* claim : view.all("PersistentVolumeClaim")) {
    const auto owner_name = view.made_for(*claim);
    if (owner_name) {
      with_claims.insert(*owner_name);
    }
    const bool is_idle = is_unowned(*claim) && !mentions.contains(claim->name());
    if (const auto why = is_idle ? why_orphaned(view, *claim, owner_name) : std::nullopt) {
      diagnosis.add("orphan-claim", Severity::advice, *claim,
                    fmt::format("Nothing uses PVC {}: {}", claim->name(), *why),
                    "This deletes its data, so back up what you need first: " + kubectl("delete", *claim));
    }
  }
  for (const auto* secret : view.all("Secret")) {
    const auto owner_name = is_unowned(*secret) ? view.made_for(*secret) : std::nullopt;
    const bool is_mentioned = mentions.contains(secret->name());
    if (const auto* datastore = owner_name ? datastore_named(view, *owner_name) : nullptr) {
      check_kept_secret(view, *datastore, *secret, is_mentioned, diagnosis);
    } else if (owner_name && !is_mentioned && std::ranges::none_of(view.datastores, [&](const DatastoreStatus& other) {
                 return contains(other.leftovers, secret->name());
               })) {
      report_orphan_secret(*secret, *owner_name, !owner_name->empty() && with_claims.contains(*owner_name), diagnosis);
    }
  }
}

}  // namespace belay::doctor
