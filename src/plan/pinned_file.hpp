#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/edit.hpp"

// A file that says where a ladder ends can be held at a rung on the way. Comments at its end record what each pin
// replaced, so that the file can be read, and left, as it was.
namespace belay::plan {

constexpr std::string_view pin_mark = "# belay-pin-1: ";

// The file must hold no pins.
std::string with_pins(std::string_view bytes, std::string_view file, const std::vector<Edit>& pins);

// A pinned value that someone has changed since is theirs, and stays.
std::string without_pins(std::string_view bytes, std::string_view file);

}  // namespace belay::plan
