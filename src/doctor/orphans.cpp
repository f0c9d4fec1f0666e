#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "doctor/certificate.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/made_for.hpp"
#include "doctor/namespace_view.hpp"

namespace belay::doctor {
namespace {

constexpr Seconds time_to_rotate = hour;

// Absence proves something only where everything that could want a claim or a Secret was listed.
bool is_seen_whole(const NamespaceView& ward) {
  const auto& manifests = ward.state->inventory().manifests();
  const std::string_view source = manifests.name;
  // One namespace's source brings in a part of others, and cannot be expected to list what is cluster-wide.
  const bool is_scoped = source.starts_with("cluster:") && source != "cluster:" && !source.contains(',');
  if (is_scoped && source.substr(source.find(':') + 1) != ward.ns) {
    return false;
  }
  return std::ranges::none_of(manifests.forbidden_lists, [&](const ForbiddenList& unseen) {
    const bool may_want =
        unseen.kind == "Pod" || unseen.kind == "StatefulSet" || unseen.kind == "Deployment" || is_custom(unseen.group);
    return may_want && (unseen.ns == ward.ns || (unseen.ns.empty() && !is_scoped));
  });
}

Mentions mentions_in(const NamespaceView& ward) {
  Mentions mentions;
  for (const auto* object : ward.objects) {
    if (object->kind() != "PersistentVolumeClaim") {
      gather_mentions((*object)["spec"], mentions);
    }
  }
  for (const auto* object : ward.cluster_wide) {
    gather_mentions((*object)["spec"], mentions);
  }
  for (const auto& patient : ward.patients) {
    mentions.insert(patient.needs.begin(), patient.needs.end());
  }
  return mentions;
}

const DatastoreStatus* patient_named(const NamespaceView& ward, std::string_view name) {
  return find_by(ward.patients, name, [](const DatastoreStatus& each) { return each.object->name(); });
}

bool is_claim_of(const NumberedName& claim, const Object& set) {
  return claim.ordinal && std::ranges::any_of(set["spec"]["volumeClaimTemplates"].items(), [&](const Node& each) {
           return claim.stem == fmt::format("{}-{}", each["metadata"]["name"].text(), set.name());
         });
}

// Whether the set has been scaled down past the ordinal for good. One at zero is only stopped, and one with an owner
// may be on its way to any size.
bool has_shed(const NamespaceView& ward, const Object& set, std::int64_t ordinal) {
  const auto replicas = set["spec"]["replicas"].integer().value_or(1);
  const auto place = ordinal - set["spec"]["ordinals"]["start"].integer().value_or(0);
  if (replicas == 0 || place < replicas) {
    return false;
  }
  const auto* patient = ward.patient_of(set);
  if (set["metadata"]["ownerReferences"].is_empty() && (!patient || patient->object == &set)) {
    return true;
  }
  return patient != nullptr && patient->is_settled && patient->members.contains(set.name()) &&
         patient->members.find(set.name())->second == replicas;
}

// Whether some resource that belay may not understand, and that may be paused, seems to be the claim's.
bool has_namesake(const NamespaceView& ward, const Object& claim) {
  Mentions labels;
  gather_mentions(claim["metadata"]["labels"], labels);
  return std::ranges::any_of(ward.objects, [&](const Object* object) {
    return is_custom(object->group()) && (claim.name().contains(object->name()) || labels.contains(object->name()));
  });
}

// Why nothing will mount a claim that nothing mentions; nothing if something may.
std::optional<std::string> why_orphaned(const NamespaceView& ward, const Object& claim,
                                        const std::optional<std::string>& maker) {
  const NumberedName name(claim.name());
  for (const auto* set : ward.all("StatefulSet", "apps")) {
    if (is_claim_of(name, *set)) {
      return has_shed(ward, *set, *name.ordinal)
                 ? std::optional(
                       fmt::format("{} was scaled down, and scaling up would reuse the old data", set->name()))
                 : std::nullopt;
    }
  }
  if (is_claim_wanted(ward, claim.name())) {
    return std::nullopt;
  }
  if (maker) {
    const auto* patient = patient_named(ward, *maker);
    if (!patient) {
      return fmt::format("its datastore {} is gone", *maker);
    }
    return patient->is_settled && name.ordinal ? std::optional(fmt::format("{} no longer has such a member", *maker))
                                               : std::nullopt;
  }
  const bool is_from_a_set = is_controlled(claim) && name.stem.contains('-') && !claim["metadata"]["labels"].is_empty();
  return is_from_a_set && !has_namesake(ward, claim) ? std::optional<std::string>("its StatefulSet is gone")
                                                     : std::nullopt;
}

// Not the garbage collector's, not on its way out, and not part of a release that is yet to be applied.
bool is_loose(const Object& object) {
  return object["metadata"]["ownerReferences"].is_empty() && !is_deleted(object) && !object.origin().rendered;
}

Finding orphan_secret(const Object& secret, const std::string& maker, bool has_claims) {
  const auto why = maker.empty() ? "no datastore or pod refers to it" : fmt::format("its datastore {} is gone", maker);
  if (holds_authority_key(secret)) {
    return found("ca-key-leaked", Severity::blocked, secret,
                 fmt::format("Secret {} still holds a CA's private key, though {}. Whoever reads it can sign "
                             "certificates that the old clients trust",
                             secret.name(), why),
                 kubectl("delete", secret));
  }
  return found("orphan-secret", Severity::advice, secret,
               fmt::format("Secret {} is left over: {}{}", secret.name(), why,
                           has_claims ? ". Volumes remain whose data may be unreadable without it" : ""),
               (has_claims ? "Only once those volumes and their backups are gone: " : "If no backup needs it: ") +
                   kubectl("delete", secret));
}

bool is_at_rest(const NamespaceView& ward, const DatastoreStatus& patient) {
  return patient.is_settled &&
         std::ranges::none_of(ward.all("StatefulSet", "apps"),
                              [&](const Object* set) {
                                const auto& status = (*set)["status"];
                                return ward.patient_of(*set) == &patient &&
                                       (status["updatedReplicas"] != status["replicas"] ||
                                        status["readyReplicas"] != status["replicas"]);
                              }) &&
         (patient.certificates.empty() || ward.find("Secret", patient.certificates.front()) != nullptr);
}

// The Secrets of a datastore that is still there.
void examine_kept_secret(const NamespaceView& ward, const DatastoreStatus& patient, const Object& secret,
                         bool is_mentioned, std::vector<Finding>& findings) {
  const auto& object = *patient.object;
  if (contains(patient.leftovers, secret.name())) {
    if (const auto age = age_of(secret, ward.now);
        !is_mentioned && age >= time_to_rotate && is_at_rest(ward, patient)) {
      findings.push_back(found("rotation-leftover", Severity::advice, secret,
                               fmt::format("Secret {} is left from a rotation {} ago, and {} has settled since",
                                           secret.name(), span_words(age), object.name()),
                               kubectl("delete", secret)));
    }
  } else if (patient.is_settled && holds_authority_key(secret)) {
    const auto owner = Node::map({{"apiVersion", object["apiVersion"]},
                                  {"kind", object.kind()},
                                  {"name", object.name()},
                                  {"uid", object["metadata"]["uid"]}});
    findings.push_back(
        found("ca-key-unowned", Severity::advice, object,
              fmt::format("Secret {} holds a CA's private key and has no owner, so it will outlive {}", secret.name(),
                          object.name()),
              kubectl_patch(secret, Node::map({{"metadata", Node::map({{"ownerReferences", Node::list({owner})}})}}))));
  }
}

}  // namespace

bool is_claim_wanted(const NamespaceView& ward, std::string_view claim) {
  const NumberedName name(claim);
  return std::ranges::any_of(
             ward.all("StatefulSet", "apps"),
             [&](const Object* set) { return is_claim_of(name, *set) && !has_shed(ward, *set, *name.ordinal); }) ||
         std::ranges::any_of(ward.patients, [&](const DatastoreStatus& patient) {
           return patient.object->kind() != "StatefulSet" &&
                  std::ranges::any_of(patient.members, [&](const auto& group) {
                    return name.ordinal && name.stem.ends_with("-" + group.first);
                  });
         });
}

void examine_orphans(const NamespaceView& ward, Diagnosis& diagnosis) {
  if (!is_seen_whole(ward)) {
    return;
  }
  auto& findings = diagnosis.report.findings;
  const auto mentions = mentions_in(ward);
  std::set<std::string> with_claims;
  for (const auto* claim : ward.all("PersistentVolumeClaim")) {
    const auto maker = made_for(ward.state->profiles(), *claim, ward.secret_names);
    if (maker) {
      with_claims.insert(*maker);
    }
    const bool is_idle = is_loose(*claim) && !mentions.contains(claim->name());
    if (const auto why = is_idle ? why_orphaned(ward, *claim, maker) : std::nullopt) {
      findings.push_back(found("orphan-claim", Severity::advice, *claim,
                               fmt::format("Nothing uses claim {}: {}", claim->name(), *why),
                               "This deletes its data, so back up what you need first: " + kubectl("delete", *claim)));
    }
  }
  for (const auto* secret : ward.all("Secret")) {
    const auto maker = is_loose(*secret) ? made_for(ward.state->profiles(), *secret, ward.secret_names) : std::nullopt;
    const bool is_mentioned = mentions.contains(secret->name());
    if (const auto* patient = maker ? patient_named(ward, *maker) : nullptr) {
      examine_kept_secret(ward, *patient, *secret, is_mentioned, findings);
    } else if (maker && !is_mentioned && std::ranges::none_of(ward.patients, [&](const DatastoreStatus& other) {
                 return contains(other.leftovers, secret->name());
               })) {
      findings.push_back(orphan_secret(*secret, *maker, !maker->empty() && with_claims.contains(*maker)));
    }
  }
}

}  // namespace belay::doctor
