#include "k8s/live.hpp"
#include "state/evaluator.hpp"

namespace belay::state {
namespace {

std::optional<Version> version_in(const profile::Knob& knob, const Node& value, const profile::Catalogue& catalogue) {
  if (!knob.is_image) {
    // An unquoted 1.20 reaches the operator as 1.2.
    return Version::parse((value.kind() == Node::Kind::real ? Node(*value.number()) : value).spelling());
  }
  return catalogue.version_of(knob.listed_as(), Image::parse(value.text()));
}

}  // namespace

const KnobValue& Evaluator::knob(const profile::Knob& knob) {
  scope_.known(scope_.variable(knob.slot));
  return knobs_[static_cast<std::size_t>(&knob - model().knobs.data())];
}

std::vector<profile::Build> Evaluator::builds(const profile::Knob& knob) {
  std::vector<profile::Build> all;
  const auto add = [&](const std::string& version, const std::string& tag) {
    if (const auto parsed = Version::parse(version)) {
      all.push_back({*parsed, tag});
    }
  };
  const auto listed = profile().catalogue.builds(knob.name());
  if (knob.builds) {
    const auto own = scope_.known(knob.builds);
    for (const auto& build : own.items()) {
      add(build["version"].spelling(), build["tag"].spelling());
    }
  } else if (!listed.empty() || knob.role != profile::Knob::Role::engine) {
    all.assign(listed.begin(), listed.end());
  } else {
    const auto file = engine_file();
    for (const auto& release : file["releases"].entries()) {
      add(std::string(release.key.view()), std::string(release.key.view()));
    }
  }
  return all;
}

// The value that an operator wrote into the resource when it first saw it; nothing if today's default applies.
std::optional<cel::Value> Evaluator::written_once(const profile::Knob& knob, KnobValue& resolved) {
  if (!earlier_) {
    const auto& given = context_.facts[knob.name()];
    resolved.assumed = given.is_null();
    return given.is_null() ? std::nullopt : std::optional(cel::Value(given));
  }
  const auto& before = earlier_->knob(knob);
  const auto& deployed = earlier_->object();
  const bool user_removed_it =
      before.written &&
      (!deployed.is_live() || !get(last_applied(deployed), earlier_->scope_.where(knob.reading.paths)).is_empty());
  if (!before.in_use || user_removed_it) {
    return std::nullopt;
  }
  resolved.assumed = before.assumed;
  return before.value;
}

cel::Value Evaluator::resolve(const profile::Knob& knob, KnobValue& resolved) {
  static const std::array<Text, 3> keys{"value", "version", "written"};
  const auto& reading = knob.reading;
  if (!reading.when || scope_.holds(reading.when)) {
    resolved.written = !scope_.written(reading.paths).is_null();
    const auto carried = knob.written_once && !resolved.written ? written_once(knob, resolved) : std::nullopt;
    auto value = carried ? *carried : scope_.read(reading);
    if (!value.is_known()) {
      return value;
    }
    resolved.value = value.node();
    resolved.in_use = !resolved.value.is_empty();
  }
  if (resolved.in_use && knob.version) {
    // Its own expression may read the value.
    scope_.supply(knob.slot, Node::map({{keys[0], resolved.value}, {keys[2], resolved.written}}));
    resolved.version = Version::parse(scope_.known(knob.version).spelling());
  } else if (resolved.in_use) {
    resolved.version = version_in(knob, resolved.value, profile().catalogue);
  }
  auto version = resolved.version ? Node(resolved.version->text()) : Node{};
  return Node::map({{keys[0], resolved.value}, {keys[1], std::move(version)}, {keys[2], resolved.written}});
}

}  // namespace belay::state
