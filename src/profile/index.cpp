#include "profile/index.hpp"

#include "base/lists.hpp"

namespace belay::profile {
namespace {

// A single value where a list is allowed stands for a list of one.
std::span<const Node> one_or_many(const Node& node) {
  return node.is_list() || node.is_null() ? node.items() : std::span(&node, 1);
}

Node values_under(const Node& list, std::string_view key) {
  return Node::list_of(mapped(one_or_many(list), [&](const Node& item) { return item[key].spelling(); }));
}

}  // namespace

Node index_of(const Node& file) {
  return Node::map({{"kinds", values_under(file["datastores"], "kind")},
                    {"images", Node::list_of(mapped(one_or_many(file["operator"]["images"]), &Node::spelling))},
                    {"charts", values_under(file["charts"], "name")}});
}

}  // namespace belay::profile
