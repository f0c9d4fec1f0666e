#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace belay::inline document {

// Where one node is written in a YAML text, in bytes. Comments and blank lines around it are no part of it.
struct SourceSpan {
  enum class Form { plain, single_quoted, double_quoted, block_scalar, alias, list, map };

  Form form = Form::plain;
  bool is_flow = false;   // a list or map in brackets
  std::size_t line = 0;   // counted from 1
  std::size_t start = 0;  // with its anchor and tag
  std::size_t body = 0;   // after its anchor
  std::size_t end = 0;
  std::string as_key;                // the key that a scalar stands for
  std::vector<SourceSpan> children;  // a list's items, or a map's keys and values in turn
};

// One for each document, empty ones too. The text is UTF-8 that read_documents takes; otherwise it throws a ParseError.
std::vector<SourceSpan> lay_out(std::string_view text);

}  // namespace belay::inline document
