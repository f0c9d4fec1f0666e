#pragma once

#include "document/node.hpp"

// The Kubernetes dialect has types that a document lacks. They are carried in nodes that no reader produces.
namespace belay::cel {

enum class Type : char {
  optional = 'o',  // holds a list of no item or one
  quantity = 'q',  // holds a real
  duration = 'd',  // holds nanoseconds
  opaque = 'x',    // a timestamp or bytes, outside the subset: only an identical one is known to be equal
};

Node wrap(Type type, Node content);
// The content, or null if the node is not of that type.
const Node* unwrap(Type type, const Node& node);
bool is_wrapped(const Node& node);

// Null gives the optional that has no value.
Node optional_of(const Node* value);

// A list of x-kubernetes-list-type set or map, which equals any list with the same items in any order.
Node unordered(Node list);
bool is_unordered(const Node& list);

}  // namespace belay::cel
