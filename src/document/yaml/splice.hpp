#pragma once

#include <string>
#include <string_view>

#include "document/node.hpp"
#include "document/yaml/source_span.hpp"

namespace belay::inline document {

// Single changes to one document of a YAML text, in the style of what is there. Each gives the whole new text.
class Splicer {
public:
  Splicer(std::string_view text, const SourceSpan& root);

  // `index` counts the children of `parent`, so in a map it is odd: that of a value.
  std::string replace(const SourceSpan& parent, std::size_t index, const Node& value) const;
  std::string remove(const SourceSpan& parent, std::size_t index) const;
  // A new last entry of a map or, without a key, item of a list.
  std::string append(const SourceSpan& parent, std::optional<std::string_view> key, const Node& value) const;
  // Puts a map that merges the alias, with one entry of its own, in the alias's place.
  std::string extend_alias(const SourceSpan& parent, std::size_t index, std::string_view key, const Node& value) const;
  // For a text with nothing but comments and markers.
  std::string start_document(const Node& value) const;

private:
  std::string spliced(std::size_t start, std::size_t end, std::string_view replacement) const;
  std::string under_key(const SourceSpan& key, const SourceSpan& old, std::string_view lines) const;
  std::string inline_text(const Node& value, SourceSpan::Form like, bool in_flow) const;
  std::string block_text(const Node& value, std::size_t indent) const;

  std::size_t column_of(std::size_t offset) const;
  std::size_t line_end(std::size_t offset) const;
  bool starts_line(std::size_t offset) const;
  // Of a child's key or dash.
  std::size_t entry_start(const SourceSpan& parent, std::size_t index) const;

  std::string_view text_;
  std::string_view line_break_;
  std::size_t step_ = 2;  // of indentation
  bool is_json_ = false;
};

}  // namespace belay::inline document
