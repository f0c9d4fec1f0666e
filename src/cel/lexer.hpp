#pragma once

#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "document/node.hpp"

namespace belay::cel {

struct Token {
  enum class Kind { literal, name, symbol, end };

  Kind kind = Kind::end;
  std::string_view text;
  std::size_t offset = 0;
  Node value;  // of a literal
};

// The last token is an end. Throws an Error for what is not CEL, and for bytes and unsigned literals.
std::vector<Token> tokenize(std::string_view source);

// An error that quotes the line of `source` and puts a caret under `offset`.
Error error_at(std::string_view source, std::size_t offset, std::string_view message);

}  // namespace belay::cel
