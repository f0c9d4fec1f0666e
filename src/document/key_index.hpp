#pragma once

#include <string_view>
#include <unordered_map>

#include "document/node.hpp"

namespace belay::inline document {

// Looks up many keys in one map without the quadratic cost that Node::find would have on a large one.
class KeyIndex {
public:
  explicit KeyIndex(const Node& map) : map_(&map) {
    if (map.entries().size() > 64) {
      for (const auto& [key, value] : map.entries()) {
        index_.emplace(key.view(), &value);
      }
    }
  }

  const Node* find(std::string_view key) const {
    if (index_.empty()) {
      return map_->find(key);
    }
    const auto found = index_.find(key);
    return found == index_.end() ? nullptr : found->second;
  }

private:
  const Node* map_;
  std::unordered_map<std::string_view, const Node*> index_;
};

}  // namespace belay::inline document
