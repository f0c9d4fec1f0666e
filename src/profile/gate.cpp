#include "profile/gate.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace belay::profile {
namespace {

bool value_counts(const FieldTest& test, const Node& value) {
  if (!test.only.empty()) {
    return contains(test.only, value);
  }
  if (test.counts == FieldTest::Counts::several) {
    return value.items().size() + value.entries().size() > 1;
  }
  const bool is_set = !value.is_empty() && value.boolean().value_or(true);
  return (is_set || test.counts == FieldTest::Counts::present) && !contains(test.except, value);
}

}  // namespace

std::vector<Path> FieldTest::matches(const Node& resource) const {
  auto places = expand(resource, path);
  std::erase_if(places, [&](const Path& place) {
    const auto is_on = [&](std::size_t length) { return get(resource, place.first(length))["enabled"].is_true(); };
    return !value_counts(*this, get(resource, place)) || !std::ranges::all_of(switches, is_on);
  });
  return places;
}

std::vector<Path> Gate::uses(const Node& resource) const {
  if ((with && with->matches(resource).empty()) || (unless && !unless->matches(resource).empty())) {
    return {};
  }
  return field.matches(resource);
}

}  // namespace belay::profile
