#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace belay::source {

// A variable's value; empty if it is not set. `has_default` says that the text gives one.
using VariableLookup = std::function<std::string(const std::string& name, bool has_default)>;

// Expands `${NAME}` and the shell's forms with a default, a substring, a case or a replacement, as Flux does. `$NAME`
// stays as it is, and `$${` gives `${`.
std::string expand_variables(std::string_view text, const VariableLookup& lookup);

}  // namespace belay::source
