#pragma once

#include <string>

#include "judge/account/edits.hpp"
#include "judge/pairing.hpp"

namespace belay::judge {

// For an edit to a role or a binding: such as "takes the right to update pods from operator db/main", if it leaves an
// operator with less than it had; else empty. A new release of the operator may need less, so that does not count.
std::string describe_lost_access(const ObjectEdit& edit, const Pairing& pairing);

}  // namespace belay::judge
