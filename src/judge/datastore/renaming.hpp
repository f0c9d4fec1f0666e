#pragma once

#include <string_view>

#include "judge/datastore/assess.hpp"

// For carrying an assessment over to a datastore that differs from another only in its name.
namespace belay::judge {

// What follows the name in a text that is the name, or starts with it and a dash; nothing for any other text.
std::optional<std::string_view> after_name(std::string_view text, std::string_view name);

// Whether two values are equal once each has its own name put aside in that way, and a hash that agrees with it.
bool are_alike(const Node& one, std::string_view its_name, const Node& other, std::string_view other_name);
std::uint64_t hash_apart_from(const Node& node, std::string_view name);

// With `from` replaced by `to` in every string.
Node renamed(const Node& node, std::string_view from, std::string_view to);
Assessment renamed(Assessment assessment, std::string_view from, std::string_view to);

bool say_the_same(const Assessment& one, const Assessment& other);

}  // namespace belay::judge
