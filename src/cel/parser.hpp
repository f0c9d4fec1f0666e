#pragma once

#include <string_view>
#include <vector>

#include "document/node.hpp"

namespace belay::cel {

// An expression as written. Operators are calls named by their symbols (`?:`, `[]`, `[?]`, and `negate` for a leading
// minus), and `x.f(y)` is the call `f(x, y)`.
struct Syntax {
  enum class Kind { literal, name, field, optional_field, call, list, map };

  Kind kind = Kind::literal;
  std::string_view name;  // a view into the source
  std::size_t offset = 0;
  std::vector<Syntax> operands;  // a map's keys and values alternate
  Node value;                    // of a literal
  bool is_method = false;
  std::size_t height = 1;
};

// Throws an Error that points at the fault. The tree's height is capped, so that it is safe to walk by recursion.
Syntax parse(std::string_view source);

}  // namespace belay::cel
