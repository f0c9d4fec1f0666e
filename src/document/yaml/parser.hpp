#pragma once

#include <yaml.h>

#include <cstddef>
#include <string_view>

namespace belay::inline document {

// libyaml's events for a UTF-8 text without a byte order mark.
class YamlParser {
public:
  explicit YamlParser(std::string_view text);
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser();

  // The event lasts until the next call. Throws a ParseError.
  const yaml_event_t& next();

  // The byte that a mark stands at; libyaml counts characters. Quickest when marks are asked for in order.
  std::size_t offset_of(const yaml_mark_t& mark);

private:
  [[noreturn]] void fail();

  std::string_view text_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::size_t characters_passed_ = 0;
  std::size_t bytes_passed_ = 0;
};

// Empty for a null pointer.
inline std::string_view yaml_text(const yaml_char_t* text) { return text ? reinterpret_cast<const char*>(text) : ""; }

inline std::string_view scalar_text(const yaml_event_t& event) {
  return {reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length};
}

}  // namespace belay::inline document
