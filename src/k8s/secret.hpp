#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "k8s/object.hpp"

namespace belay::inline k8s {

// A Secret's values in plain text, by key. They must never reach a report.
std::map<std::string_view, std::string> secret_values(const Object& secret);

// A Secret's keys, from `data` and `stringData` alike, each with a digest of its value or with "" for an empty one.
// Conditions see nothing else of a Secret, so no message can hold a value.
Node secret_digests(const Object& secret);

// Whether a chart gives the key a new value at every render.
bool is_random(const Object& secret, std::string_view key);

// The keys whose value may or may not have changed, since it is encrypted and its ciphertext differs.
std::vector<std::string> reencrypted_keys(const Object& before, const Object& after);

// Whether a value is SOPS's ciphertext, which differs each time the same value is encrypted.
inline bool is_encrypted(std::string_view value) { return value.contains("ENC[AES256_GCM,"); }

}  // namespace belay::inline k8s
