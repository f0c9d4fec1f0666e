#include "guard/setting.hpp"

#include "base/lists.hpp"

namespace belay::guard {
namespace {

using StepKind = Path::Step::Kind;

Node step_name(const Path::Step& step) { return step.kind == StepKind::key ? step.key : "*"; }

}  // namespace

TrialField::TrialField(Path field) : field_(std::move(field)) {
  const bool is_a_switch = field_.steps().back().key == "enabled";
  for (std::size_t length = 2; length + (is_a_switch ? 1 : 0) < field_.size(); ++length) {
    if (field_.steps()[length].kind == StepKind::key) {
      switched_.push_back(length);
    }
  }
}

Node TrialField::with(const Node& value, Node fields) const {
  Path place;
  for (const auto& step : field_.steps()) {
    fields = contains(switched_, place.size()) ? with_value(fields, place.key("enabled"), true) : fields;
    const auto name = step.kind == StepKind::key ? std::string_view(step.key) : "x";
    place = step.kind == StepKind::key || step.kind == StepKind::any_key ? place.key(name) : place.index(0);
  }
  return with_value(fields, place, value);
}

void TrialField::drop_idle_switches(const std::function<bool()>& holds) {
  for (const auto section : std::vector(switched_)) {
    const auto all = switched_;
    std::erase(switched_, section);
    switched_ = holds() ? switched_ : all;
  }
}

Node TrialField::steps() const {
  std::vector<Node> steps;
  for (std::size_t i = 0; i < field_.size(); ++i) {
    if (contains(switched_, i)) {
      steps.emplace_back("?");
    }
    steps.push_back(step_name(field_.steps()[i]));
  }
  return Node::list(std::move(steps));
}

Node steps_to(const Path& path) { return Node::list(mapped(path.steps(), step_name)); }

std::vector<Path> own_fields(std::span<const profile::FieldPath> paths, std::span<const Path> items) {
  std::vector<Path> places;
  const auto add = [&](const Path& place) {
    if (place.size() > 1 && (place.steps()[0].key == "spec" || place.steps()[0].key == "metadata")) {
      add_once(places, place);
    }
  };
  for (const auto& path : paths) {
    if (!path.in_item) {
      add(path.path);
    }
    for (const auto& item : path.in_item ? items : std::span<const Path>{}) {
      add(item / path.path);
    }
  }
  return places;
}

}  // namespace belay::guard
