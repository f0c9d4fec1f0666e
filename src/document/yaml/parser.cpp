#include "document/yaml/parser.hpp"

#include <new>

#include "base/utf8.hpp"
#include "document/parse_error.hpp"

namespace belay::inline document {

YamlParser::YamlParser(std::string_view text) : text_(text.empty() ? "" : text) {
  if (yaml_parser_initialize(&parser_) == 0) {
    throw std::bad_alloc();
  }
  yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text_.data()), text_.size());
  yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
}

YamlParser::~YamlParser() {
  yaml_event_delete(&event_);
  yaml_parser_delete(&parser_);
}

const yaml_event_t& YamlParser::next() {
  yaml_event_delete(&event_);
  if (yaml_parser_parse(&parser_, &event_) == 0) {
    fail();
  }
  return event_;
}

std::size_t YamlParser::offset_of(const yaml_mark_t& mark) {
  for (; characters_passed_ > mark.index; --characters_passed_) {
    while (!starts_character(text_[--bytes_passed_])) {
    }
  }
  while (characters_passed_ < mark.index && bytes_passed_ < text_.size()) {
    const auto stretch = text_.substr(bytes_passed_, mark.index - characters_passed_);
    characters_passed_ += count_characters(stretch);
    bytes_passed_ += stretch.size();
  }
  while (bytes_passed_ < text_.size() && !starts_character(text_[bytes_passed_])) {
    ++bytes_passed_;
  }
  return bytes_passed_;
}

void YamlParser::fail() {
  if (parser_.error == YAML_MEMORY_ERROR) {
    throw std::bad_alloc();
  }
  if (parser_.error == YAML_READER_ERROR) {
    throw ParseError{parser_.problem_offset, parser_.problem};
  }
  const auto offset = offset_of(parser_.problem_mark);
  const std::string_view problem = parser_.problem;
  const std::string_view context = parser_.context ? parser_.context : "";
  if (text_.substr(offset).starts_with('\t')) {
    throw ParseError{offset, "YAML is indented with spaces, not tabs"};
  }
  if (context.empty()) {
    throw ParseError{offset, std::string(problem)};
  }
  // A quote, bracket or key that is never finished is noticed far from where it must be fixed.
  if (offset == text_.size() || context.ends_with("simple key") || problem.ends_with("document indicator")) {
    throw ParseError{offset_of(parser_.context_mark), fmt::format("{} {} that starts here", problem, context)};
  }
  throw ParseError{offset,
                   fmt::format("{} {} that starts on line {}", problem, context, parser_.context_mark.line + 1)};
}

}  // namespace belay::inline document
