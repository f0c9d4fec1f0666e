#pragma once

#include <optional>

#include "document/path.hpp"
#include "profile/profile.hpp"

namespace belay::judge {

// Where two values first differ in a way that the comparison counts; the empty path if it is the values as a whole.
std::optional<Path> first_difference(const Node& before, const Node& after,
                                     profile::Comparison comparison = profile::Comparison::value);

inline bool is_same(const Node& before, const Node& after,
                    profile::Comparison comparison = profile::Comparison::value) {
  return before == after || !first_difference(before, after, comparison);
}

// Negative, zero or positive as `after` is the smaller, the same or the larger; nothing unless both are quantities.
std::optional<int> compare_sizes(const Node& before, const Node& after);

// `after`, with the keys that only `before` has put back.
Node with_removals_undone(const Node& before, const Node& after);

}  // namespace belay::judge
