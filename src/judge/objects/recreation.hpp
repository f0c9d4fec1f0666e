#pragma once

#include <optional>
#include <string>

#include "k8s/inventory.hpp"
#include "rules/options.hpp"

namespace belay::judge {

// How a deployer comes to delete an object that the release still has.
struct Recreation {
  Path path;          // of the annotation that asks for it
  std::string cause;  // "it becomes a hook, so the deployer deletes it"
  std::string fix;
  bool needs_an_edit = false;  // it does not happen while the object stays as it is
  bool comes_back = true;
};

std::optional<Recreation> recreation_of(const Object& before, const Object& after, std::optional<Deployer> deployer,
                                        const Inventory& from, const Inventory& to);

// Whether Argo CD sends the whole manifest in place of the object, so that what the server filled in is lost.
bool is_replaced_in_place(const Object& object, std::optional<Deployer> deployer);

}  // namespace belay::judge
