#include "profile/index.hpp"

#include "base/lists.hpp"

namespace belay::profile {
namespace {

Node values_under(const Node& list, std::string_view key) {
  return Node::list_of(mapped(list.one_or_many(), [&](const Node& item) { return item[key].spelling(); }));
}

}  // namespace

Node index_of(const Node& file) {
  return Node::map({{"kinds", values_under(file["datastores"], "kind")},
                    {"images", Node::list_of(mapped(file["operator"]["images"].one_or_many(), &Node::spelling))},
                    {"charts", values_under(file["charts"], "name")}});
}

}  // namespace belay::profile
