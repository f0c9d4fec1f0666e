#pragma once

#include <string_view>
#include <utility>

#include "document/node.hpp"

namespace belay::cel {

// Why an expression has no value.
enum class UnknownReason {
  none,
  fact,     // a fact was not given; the detail is its name
  context,  // the source lacks something, such as the operator; the detail names it
  version,  // a version cannot be read; the detail is the text
  error,    // the expression does not fit the data; the detail is the message
};

// A node, or unknown. Unknown spreads through every operation that it could decide: `false && unknown` is false.
class Value {
public:
  Value() = default;
  Value(Node node) : node_(std::move(node)) {}
  static Value unknown(UnknownReason unknown_reason, std::string_view detail) {
    Value value(Node{detail});
    value.gap_ = unknown_reason;
    return value;
  }

  bool is_known() const { return gap_ == UnknownReason::none; }
  bool is_true() const { return is_known() && node_.is_true(); }
  // Only for a known value.
  const Node& node() const { return node_; }
  UnknownReason unknown_reason() const { return gap_; }
  std::string_view detail() const { return node_.text(); }

  bool operator==(const Value&) const = default;

private:
  Node node_;
  UnknownReason gap_ = UnknownReason::none;
};

}  // namespace belay::cel
