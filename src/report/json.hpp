#pragma once

#include "base/lists.hpp"
#include "document/json/writer.hpp"

namespace belay::report {

// What `describe`, a function or a member, gives for each item.
template <typename Items, typename Describe>
Node json_list_of(const Items& items, Describe describe) {
  return Node::list_of(mapped(items, describe));
}

}  // namespace belay::report
