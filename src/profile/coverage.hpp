#pragma once

#include <utility>
#include <vector>

#include "document/path.hpp"

namespace belay::profile {

// The paths whose effect a profile states, as a tree that is walked beside a resource.
class FieldCoverage {
public:
  // Covers everything at and under the pattern.
  void add(const Path& pattern);

  bool is_whole() const { return whole_; }
  // What is covered under a key or a list item; null if nothing is.
  const FieldCoverage* under_key(std::string_view key) const;
  const FieldCoverage* under_items() const;

private:
  bool whole_ = false;
  std::vector<std::pair<Path::Step, FieldCoverage>> children_;
};

}  // namespace belay::profile
