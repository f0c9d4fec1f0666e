#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "k8s/object.hpp"

namespace belay::inline k8s {

bool is_stateful_set(const Object& object);
std::int64_t first_ordinal_of(const Object& set);
std::int64_t replicas_of(const Object& set);
// How many of the lowest ordinals its update strategy keeps on an old revision.
std::int64_t partition_of(const Object& set);
// A pod's index among the replicas, from 0; outside their range for one that is to go. Nothing if it is not the set's.
std::optional<std::int64_t> replica_index(const Object& set, std::string_view pod);

}  // namespace belay::inline k8s
