#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "base/lists.hpp"
#include "document/node.hpp"

namespace belay::report {

// What `describe`, a function or a member, gives for each item.
template <typename Items, typename Describe>
Node json_list_of(const Items& items, Describe describe) {
  return Node::list_of(mapped(items, describe));
}

using Sink = std::function<void(std::string_view)>;

// Streams one indented JSON document to a sink, for views too large to build as a Node first. Its strings are valid
// UTF-8 with every control character escaped, whatever it is given. The sink has it all once the top value is closed.
class JsonWriter {
public:
  explicit JsonWriter(Sink sink);
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;
  ~JsonWriter();

  JsonWriter& key(std::string_view name);
  void text(std::string_view value);
  void value(const Node& node);
  void begin_map();
  void end_map();
  void begin_list();
  void end_list();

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
  struct Stream;

  std::unique_ptr<Stream> stream_;
};

}  // namespace belay::report
