#include "profile/profile.hpp"

#include <algorithm>

namespace belay::profile {

const Knob* DatastoreProfile::knob(Knob::Role role) const {
  const auto found = std::ranges::find(knobs, role, &Knob::role);
  return found == knobs.end() ? nullptr : &*found;
}

const FactDefinition* DatastoreProfile::fact(std::string_view name) const {
  const auto found = std::ranges::find(facts, name, &FactDefinition::name);
  return found == facts.end() ? nullptr : &*found;
}

}  // namespace belay::profile
