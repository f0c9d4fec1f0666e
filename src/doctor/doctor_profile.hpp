#pragma once

#include <map>
#include <string>
#include <vector>

#include "k8s/object.hpp"
#include "profile/registry.hpp"

namespace belay::doctor {

// The `doctor` section of a profile's datastore, compiled. docs/profile-reference.md says what each part means.
struct DoctorProfile {
  profile::ScopeLayout block;  // a level inside the datastore's
  profile::OptionalExpression made_for;
  profile::OptionalExpression needs;
  profile::OptionalExpression leftovers;
  std::vector<profile::Rule> checks;

  profile::OptionalExpression credentials;
  std::vector<std::string> credential_keys;

  profile::OptionalExpression certificates;
  profile::OptionalExpression certificate_names;
  profile::OptionalExpression ca_copies;
  profile::Template before_reissue;

  std::string backup_group;
  std::string backup_kind;
  profile::ScopeLayout backup;  // `item` is a candidate
  profile::OptionalExpression backup_when;
  profile::OptionalExpression backup_finished;
  std::string schedule_kind;  // if schedules are objects of their own, each is `item` in turn
  profile::OptionalExpression schedules;
  profile::OptionalExpression backup_request;
};

using DoctorProfiles = std::map<const profile::DatastoreProfile*, DoctorProfile>;

// Adds those of one profile. Throws an Error with the file and line of the first fault.
void load_recipes(const profile::Profiles& profiles, const profile::Profile& profile, DoctorProfiles& recipes);

// The name of the datastore that a claim or Secret was made for: empty if a namespace's datastores share it, and
// nothing if no recipe knows it. `secrets` is a map with the names of the Secrets beside it as keys.
std::optional<std::string> made_for(const DoctorProfiles& recipes, const Object& object, const Node& secrets);

}  // namespace belay::doctor
