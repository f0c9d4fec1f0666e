#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/embedded.hpp"
#include "document/node.hpp"

namespace belay::guard {

std::span<const EmbeddedFile> embedded_guard_templates();

// A file of templates/.
std::string_view template_text(std::string_view name);

// A Helm template, with the shared helpers after it and `tables` in it as a literal that no text can break out of.
std::string helm_template_with(std::string_view name, const Node& tables);

}  // namespace belay::guard
