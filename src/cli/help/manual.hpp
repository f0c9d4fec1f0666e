#pragma once

#include <string>

// The reference of every verb and flag.
namespace belay::cli {

// belay.1
std::string manual_page();
// docs/commands.md
std::string manual_markdown();

}  // namespace belay::cli
