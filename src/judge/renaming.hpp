#pragma once

#include <string_view>

#include "judge/datastore.hpp"

// For carrying an assessment over to a datastore that differs from another only in its name.
namespace belay {

// The document with a mark in place of the name, wherever a string is the name or starts with it and a dash.
Node without_name(const Node& node, std::string_view name);

// With `from` replaced by `to` in every string.
Node renamed(const Node& node, std::string_view from, std::string_view to);
Assessment renamed(Assessment assessment, std::string_view from, std::string_view to);

bool say_the_same(const Assessment& one, const Assessment& other);

}  // namespace belay
