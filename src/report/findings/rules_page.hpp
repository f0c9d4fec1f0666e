#pragma once

#include <string>

namespace belay::report {

// The text of docs/rules.md.
std::string rules_page();

}  // namespace belay::report
