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

// Whether helmfile would take this file by default: helmfile.yaml, helmfile.d/*.yaml and their .gotmpl forms.
bool is_default_helmfile(std::string_view path);
// Whether it is a helmfile under any name.
bool is_helmfile(const Tree& tree, const std::string& path);

// The files that a helmfile may read, other helmfiles among them.
Paths helmfile_inputs(const Tree& tree, const std::string& file);

// The `environments` of a helmfile and of those that it includes, as one map. A name from a template holds a `*`.
Node written_environments(const Tree& tree, const std::string& file);

// The environment variables that the templates among these files name, each with whether it is required.
std::map<std::string, bool> template_variables(const Tree& tree, const Paths& files);

// The text with its lookups, hooks and environment secrets changed so that helmfile needs no command and no
// network for them. This is not what keeps it from either: what is missed here makes the confined helmfile fail.
std::string without_commands(std::string_view text);

}  // namespace belay::source
