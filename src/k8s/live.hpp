#pragma once

#include <string_view>

#include "k8s/object.hpp"

namespace belay::inline k8s {

// Whether the object has been deleted, and stays only until its finalizers or its grace period end.
bool is_being_deleted(const Object& object);

// The entry of `status.conditions` that has this type; null if there is none.
const Node& condition_of(const Node& object, std::string_view type);
bool is_condition_true(const Node& object, std::string_view type);

// What kubectl recorded of the last apply; null if there is no such record, or it is damaged.
Node last_applied(const Object& object);

// Without the status and the metadata that an API server assigns, so that it can be created again.
Node without_server_fields(const Node& object);
// A live object as its author wrote it: also without the annotations of kubectl and controllers. Any other as it is.
Node as_applied(const Object& object);

// Whether a live value holds all that `wanted` sets. A server adds defaults, leaves out zero values and respells
// quantities. `key` is the one that both values are under, which tells whether they are quantities.
bool satisfies(const Node& live, const Node& wanted, std::string_view key = {});

}  // namespace belay::inline k8s
