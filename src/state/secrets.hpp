#pragma once

#include <string_view>

#include "document/object.hpp"

namespace belay {

// A Secret's keys, from `data` and `stringData` alike, each with a digest of its value or with "" for an empty one.
// Conditions see nothing else of a Secret, so no message can hold a value.
Node secret_digests(const Object& secret);

// Whether a chart gives the key a new value at every render.
bool is_random(const Object& secret, std::string_view key);

}  // namespace belay
