#pragma once

#include <string>
#include <string_view>

#include "source/tree/tree.hpp"

// What the text of a helmfile tells before it is evaluated. Being a template, it need not be YAML.
namespace belay::source {

// Stands for `ref+` in a file whose lookups are not made.
constexpr std::string_view skipped_lookup = "ref-unread+";
// Is among the values of an environment whose secrets were read still encrypted.
constexpr std::string_view encrypted_secrets_key = "belayEncryptedSecrets";

// The `environments` of a helmfile and of those that it includes, as one map. A name from a template holds a `*`.
Node written_environments(const Tree& tree, const std::string& file);

// The environment variables that the templates among these files name, each with whether it is required.
std::map<std::string, bool> template_variables(const Tree& tree, const Paths& files);

// The text with its lookups, hooks and environment secrets changed so that helmfile needs no command and no
// network for them. This is not what keeps it from either: what is missed here makes the confined helmfile fail.
std::string without_commands(std::string_view text);

}  // namespace belay::source
