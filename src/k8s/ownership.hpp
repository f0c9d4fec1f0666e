#pragma once

#include "k8s/inventory.hpp"

namespace belay::inline k8s {

// Whether a controller made the object, and not a deployer: it has an owner, is a claim that a StatefulSet made, or is
// a volume that was provisioned for a claim.
bool is_controlled(const Object& object);

// Whether a claim bears a deployer's mark only because the StatefulSet that made it has one in its claim template.
bool inherits_deployer_mark(const Object& claim, const Inventory& inventory);

}  // namespace belay::inline k8s
