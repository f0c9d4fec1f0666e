#pragma once

#include <string>
#include <string_view>

namespace belay::inline base {

// Whether a key, a variable's name or a field's path suggests that its value is secret.
bool is_secret_key(std::string_view key);

// Whether a line of text has such a key, a URL with a password or the start of a PEM block.
bool may_hold_secret(std::string_view line);

// The text with the user, password and query of every URL in it masked, and made printable.
std::string without_passwords(std::string text);

}  // namespace belay::inline base
