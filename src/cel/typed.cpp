#include "cel/typed.hpp"

#include <string>

namespace belay::cel {
namespace {

// No UTF-8 text has this byte, so no key of a document starts with it.
constexpr char type_mark = '\xff';
// A computed node has no line, which leaves its column free to carry a mark.
constexpr Position unordered_mark{0, 1};

}  // namespace

Node wrap(Type type, Node content) {
  return Node::map({{std::string{type_mark, static_cast<char>(type)}, std::move(content)}});
}

bool is_wrapped(const Node& node) {
  return node.entries().size() == 1 && node.entries()[0].key.view().starts_with(type_mark);
}

const Node* unwrap(Type type, const Node& node) {
  const bool matches = is_wrapped(node) && node.entries()[0].key.view().back() == static_cast<char>(type);
  return matches ? &node.entries()[0].value : nullptr;
}

Node optional_of(const Node* value) { return wrap(Type::optional, value ? Node::list({*value}) : Node::list()); }

Node unordered(Node list) { return std::move(list).at(unordered_mark); }

bool is_unordered(const Node& list) {
  return list.is_list() && list.position().line == unordered_mark.line &&
         list.position().column == unordered_mark.column;
}

}  // namespace belay::cel
