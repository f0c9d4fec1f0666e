#pragma once

#include <string>
#include <string_view>

namespace belay::inline base {

// Whether a key, a variable's name or a field's path suggests that its value is secret.
bool is_secret_key(std::string_view key);

// Whether a line of text has such a key, a URL with a password or the start of a PEM block.
bool may_hold_secret(std::string_view line);

// An error of Helm's with every occurrence of a secret masked. A secret that is one plain word stays in the paths of
// templates and values: there it is only the same word by chance, and masking it would give it away.
std::string without_secret(std::string_view message, std::string_view secret);

// The text with the user, password and query of every URL in it masked, and made printable.
std::string without_passwords(std::string text);

}  // namespace belay::inline base
