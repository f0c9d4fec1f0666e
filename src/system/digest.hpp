#pragma once

#include <string>
#include <string_view>

namespace belay::system {

// SHA-256, in hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace belay::system
