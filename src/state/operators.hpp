#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "state/state.hpp"

namespace belay::state {

// Tells which workloads of one inventory run an operator, and how each is set up.
class OperatorFinder {
public:
  OperatorFinder(const profile::Profiles& profiles, const Inventory& inventory)
      : profiles_(&profiles), inventory_(&inventory) {}

  std::optional<Operator> recognise(const Object& object);

private:
  std::span<const profile::Profile* const> candidates(const Node& container);

  const profile::Profiles* profiles_;
  const Inventory* inventory_;
  std::unordered_map<std::string_view, std::vector<const profile::Profile*>> by_name_;
};

}  // namespace belay::state
