#include "plan/rungs/state_at_versions.hpp"

#include "k8s/live.hpp"
#include "plan/search/operator_stops.hpp"

namespace belay::plan {

Object operator_at_version(const state::State& state, const state::Operator& running, const Version& version) {
  return operator_at({.version = version}, running, running, {.from = state, .goal = state, .to = state});
}

Object resource_at_versions(const state::State& state, const state::Datastore& datastore,
                            const std::function<std::optional<Version>(const MovableKnob&)>& choose) {
  state::Evaluator evaluator(datastore, {&state.inventory()});
  const auto knobs = movable_knobs(evaluator, evaluator);
  auto knob_values = written_values(knobs, true);
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    if (const auto version = choose(knobs[i])) {
      knob_values.values[i] = knobs[i].value_for(*version, datastore.profile->catalogue);
    }
  }
  const auto applied = datastore.object->with_root(as_applied(*datastore.object));
  return knob_values == written_values(knobs, true) ? *datastore.object : with_knob_values(applied, knobs, knob_values);
}

bool names_the_operator(const MovableKnob& knob) {
  return knob.role() == profile::Knob::Role::resource || (knob.role() == profile::Knob::Role::init && knob.to.written);
}

}  // namespace belay::plan
