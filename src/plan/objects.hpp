#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "state/state.hpp"

// What the planner asks of objects, whatever their kind.
namespace belay::plan {

using SharedState = std::shared_ptr<const state::State>;

// A state that is deployed as `like` is, with other objects. Of two with one identity the later stands.
SharedState state_like(const state::State& like, std::vector<Object> objects);
// The state with these objects added, each replacing any that has its identity.
SharedState with_objects(const state::State& state, const std::vector<Object>& changed);
SharedState without_objects(const state::State& state, const std::function<bool(const Object&)>& is_left_out);

// Whether applying `wanted` leaves the object as it is. A live one may hold more than was applied.
bool is_unchanged(const Object& deployed, const Object& wanted);
// A CRD of a chart's crds/ as if it were applied by hand, which a ladder does; any other object as it is.
Object applied_by_hand(const Object& object);

// Roles, their bindings and service accounts.
bool grants_access(const Object& object);

const Object* find_crd(const Inventory& inventory, std::string_view group, std::string_view kind);

}  // namespace belay::plan
