#pragma once

#include <string_view>

#include "report/layout.hpp"

namespace belay::cli {

// For standard output: colour on a terminal unless NO_COLOR is set, and the terminal's width.
report::Style output_style();

// Tells the user something on standard error, as one printable line or more.
void tell(std::string_view message);

// A status line on standard error. On a terminal the next one, or any message, replaces it; in a log it stays.
void show_status(std::string_view line);
void clear_status();
bool redraws_status();

// Asks on standard error and reads the answer. Throws an Error that names --yes if there is no terminal to ask on.
bool ask_yes_or_no(std::string_view question);

}  // namespace belay::cli
