#pragma once

#include <unordered_set>

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

// The families of rules, one to a file, in the order in which the judge asks them. Each adds to the report, and may
// read what those before it have added.
namespace belay::judge {

// Each operator's release, its step from the one before, and its profile's rules.
void judge_operators(const Pairing& pairing, Report& report);
// A datastore is judged under one operator. This reports any other that will be watching it too.
void judge_duplicate_operators(const Pairing& pairing, Report& report);
// Every datastore, and copies in several namespaces only once. Gives the objects that their profiles have read.
std::unordered_set<const Object*> judge_datastores(const Pairing& pairing, Report& report);
// An edited datastore whose operator is in neither source, if the edit breaks a rule under some releases of it.
void judge_missing_operators(const Pairing& pairing, Report& report);
// What Kubernetes itself does around datastores: their Services, NetworkPolicies, configuration, claims and rollouts.
void judge_surroundings(const Pairing& pairing, Report& report);
// Changes to CRDs themselves, and the API versions that resources are written in.
void judge_crds(const Change& change, Report& report);
// TO's custom resources against the CRD in force, and those that stay behind against a CRD that changes.
void judge_schemas(const Change& change, Report& report);
// Lists what the release prunes, and judges the claims, volumes, namespaces and CRDs among it. Needs a FROM.
void judge_removals(const Change& change, Report& report);
// New objects that order an operator to overwrite a datastore with a backup (`restores` in a profile). Needs a FROM.
void judge_restores(const Pairing& pairing, Report& report);
// A datastore or an operator that is written twice.
void judge_duplicate_objects(const Pairing& pairing, Report& report);
// What belay could not render of a repository, where the change touches it or moves an operator that may run something
// in it. With no FROM, all of it counts. Also says which changes wait for a suspended owner.
void judge_unread(const Pairing& pairing, Report& report);
// Each list that a cluster refused or failed to give. One that could change the verdict is unread.
void account_for_refused_lists(const Pairing& pairing, Report& report);
// Enters every added, changed or removed object in the account, with a finding for each that is unread. `profiled` are
// those that a profile has read. With no FROM, reports the Flux and Argo CD objects whose sources were not rendered.
void account_for_objects(const Pairing& pairing, const std::unordered_set<const Object*>& profiled, Report& report);

}  // namespace belay::judge
