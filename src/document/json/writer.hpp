#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "document/node.hpp"

namespace belay::inline document {

using Sink = std::function<void(std::string_view)>;

// Streams one JSON document to a sink, so that a large one need not be built as a Node first. Its strings are valid
// UTF-8 with every control character escaped, whatever it is given. The sink has it all once the top value is closed.
class JsonWriter {
public:
  enum class Layout { indented, one_line };  // indented JSON ends with a line feed

  explicit JsonWriter(Sink sink, Layout layout = Layout::indented) : sink_(std::move(sink)), layout_(layout) {}

  JsonWriter& key(std::string_view name);
  void text(std::string_view value);
  void value(const Node& node);
  void begin_map() { open('{'); }
  void end_map() { close('}'); }
  void begin_list() { open('['); }
  void end_list() { close(']'); }

  // A list, with `write(item)` called for each item.
  template <typename Items, typename Write>
  void list(const Items& items, Write write) {
    begin_list();
    for (const auto& item : items) {
      write(item);
    }
    end_list();
  }
  template <typename Texts>
  void texts(const Texts& items) {
    list(items, [this](std::string_view item) { text(item); });
  }

private:
  void open(char bracket);
  void close(char bracket);
  void begin_value();
  void end_value();
  void break_line();

  Sink sink_;
  Layout layout_;
  std::string buffer_;
  std::size_t depth_ = 0;
  bool has_items_ = false;  // in the innermost open list or map
  bool follows_key_ = false;
};

// Control characters, those that reorder text on a terminal, and those that YAML forbids or takes for a line break.
bool needs_escape(char32_t code);
// Appends the text as a double-quoted string, which is the same in JSON and in YAML.
void write_quoted(std::string& out, std::string_view text);

}  // namespace belay::inline document
