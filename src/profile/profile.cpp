#include "profile/profile.hpp"

#include <algorithm>

namespace belay {

const Knob* Model::knob(Knob::Role role) const {
  const auto found = std::ranges::find(knobs, role, &Knob::role);
  return found == knobs.end() ? nullptr : &*found;
}

const FactDefinition* Model::fact(std::string_view name) const {
  const auto found = std::ranges::find(facts, name, &FactDefinition::name);
  return found == facts.end() ? nullptr : &*found;
}

}  // namespace belay
