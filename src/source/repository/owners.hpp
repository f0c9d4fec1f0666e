#pragma once

#include <string>

#include "source/repository/environments.hpp"

// What becomes of the units of an environment in a change.
namespace belay::source {

// What a unit is known by on the other side.
std::string key_of(const Unit& unit);

// A Kustomization or an Application that leaves the repository but is not deleted goes on deploying. This adds those
// to the later side, and gives the keys of the units that are deleted, whether or not they are then made again.
Paths settle_owners(Environment& environment);

// Marks what could not be read as changed or not, on the later side. Where only one side could be rendered, the other
// gets its objects, so that nothing looks added or removed.
void compare_unread(const Environment& environment, const Paths& deleted);

// Notes the units that are no longer suspended, and whose files changed while they were: all of that lands at once.
void note_resumed(const Environment& environment, const Tree& from, const std::string& base);

}  // namespace belay::source
