#include "profile/coverage.hpp"

#include <algorithm>

namespace belay::profile {

void FieldCoverage::add(const Path& pattern) {
  auto* here = this;
  for (auto step : pattern.steps()) {
    if (step.kind == Path::Step::Kind::index) {
      step = {.kind = Path::Step::Kind::any_index};
    }
    auto child = std::ranges::find(here->children_, step, &std::pair<Path::Step, FieldCoverage>::first);
    here =
        child == here->children_.end() ? &here->children_.emplace_back(step, FieldCoverage{}).second : &child->second;
  }
  here->whole_ = true;
}

const FieldCoverage* FieldCoverage::under_key(std::string_view key) const {
  const FieldCoverage* wildcard = nullptr;
  for (const auto& [step, child] : children_) {
    if (step.kind == Path::Step::Kind::key && step.key == key) {
      return &child;
    }
    wildcard = step.kind == Path::Step::Kind::any_key ? &child : wildcard;
  }
  return wildcard;
}

const FieldCoverage* FieldCoverage::under_items() const {
  const auto child =
      std::ranges::find(children_, Path::Step::Kind::any_index, [](const auto& entry) { return entry.first.kind; });
  return child == children_.end() ? nullptr : &child->second;
}

}  // namespace belay::profile
