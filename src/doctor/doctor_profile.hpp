#pragma once

#include <map>
#include <string>
#include <vector>

#include "k8s/object.hpp"
#include "profile/registry.hpp"

namespace belay::doctor {

// The `doctor` section of a profile's datastore, compiled. docs/profile-reference.md says what each part means.
struct Recipe {
  Block block;  // a level inside the datastore's
  OptionalExpression made_for;
  OptionalExpression needs;
  OptionalExpression leftovers;
  std::vector<Rule> checks;

  OptionalExpression credentials;
  std::vector<std::string> credential_keys;

  OptionalExpression certificates;
  OptionalExpression certificate_names;
  OptionalExpression ca_copies;
  Template before_reissue;

  std::string backup_group;
  std::string backup_kind;
  Block backup;  // `item` is a candidate
  OptionalExpression backup_when;
  OptionalExpression backup_finished;
  std::string schedule_kind;  // if schedules are objects of their own, each is `item` in turn
  OptionalExpression schedules;
  OptionalExpression backup_request;
};

using Recipes = std::map<const Model*, Recipe>;

// Adds those of one profile. Throws an Error with the file and line of the first fault.
void load_recipes(const Profiles& profiles, const Profile& profile, Recipes& recipes);

// The name of the datastore that a claim or Secret was made for: empty if a namespace's datastores share it, and
// nothing if no recipe knows it. `secrets` is a map with the names of the Secrets beside it as keys.
std::optional<std::string> made_for(const Recipes& recipes, const Object& object, const Node& secrets);

}  // namespace belay::doctor
