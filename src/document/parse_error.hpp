#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace belay::inline document {

// What a reader throws at a byte of its text. The cause quotes nothing from the text, which may be secret.
struct ParseError {
  std::size_t offset = 0;
  std::string cause;
};

// `FILE:LINE:COLUMN: CAUSE`, then the line and a caret. A line that may hold a secret is masked, a long one is clipped,
// and control characters are spelled out.
Error explain(const ParseError& error, std::string_view text, std::string_view file);

}  // namespace belay::inline document
