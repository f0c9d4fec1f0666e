#pragma once

#include <string_view>
#include <vector>

#include "cel/term.hpp"

namespace belay::cel {

struct Compiled {
  Term root;
  std::vector<std::size_t> variables;
  bool reads_previous = false;
};

// Resolves names and works out what is constant. Throws an Error that points at the fault.
Compiled compile_source(std::string_view source, const Environment& environment);

}  // namespace belay::cel
