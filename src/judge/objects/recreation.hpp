#pragma once

#include <optional>
#include <string>

#include "k8s/object.hpp"
#include "rules/options.hpp"

namespace belay::judge {

// How a deployer comes to delete an object that the release still has.
struct Recreation {
  Path path;          // of the annotation that asks for it
  std::string cause;  // "it becomes a hook, so the deployer deletes it"
  std::string fix;
  bool needs_an_edit = false;  // it is no news, or does not happen, while the object stays as it is
  bool comes_back = true;
};

std::optional<Recreation> recreation_of(const Object& before, const Object& after, std::optional<Deployer> deployer,
                                        const Manifests& to);

}  // namespace belay::judge
