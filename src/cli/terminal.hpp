#pragma once

#include <string_view>

#include "report/layout.hpp"

namespace belay::cli {

// For standard output: colour on a terminal unless NO_COLOR is set, and the terminal's width.
report::Style output_style();

// Tells the user something on standard error, as one printable line or more.
void tell(std::string_view message);

// Asks on standard error and reads the answer. Throws an Error that names --yes if there is no terminal to ask on.
bool ask_yes_or_no(std::string_view question);

}  // namespace belay::cli
