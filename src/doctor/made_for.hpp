#pragma once

#include <optional>
#include <string>

#include "k8s/object.hpp"
#include "profile/registry.hpp"

namespace belay::doctor {

// The name of the datastore that a claim or Secret was made for: empty if a namespace's datastores share it, and
// nothing if no profile knows it. `secrets` is a map with the names of the Secrets beside it as keys.
std::optional<std::string> made_for(const profile::Profiles& profiles, const Object& object, const Node& secrets);

}  // namespace belay::doctor
