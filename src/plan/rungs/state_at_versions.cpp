#include "plan/rungs/state_at_versions.hpp"

#include "plan/search/operator_stops.hpp"

namespace belay::plan {

Object operator_at_version(const state::State& state, const state::Operator& running, const Version& version) {
  const std::vector<SharedState> no_via;
  return operator_at({.version = version}, running, running, {state, state, state, no_via});
}

Object resource_at_versions(const state::State& state, const state::Datastore& datastore,
                            const std::function<std::optional<Version>(const MovableKnob&)>& choose) {
  state::Evaluator subject(datastore, {&state.inventory()});
  const auto dials = dials_of(subject, subject);
  auto setting = setting_of(dials, true);
  for (std::size_t i = 0; i < dials.size(); ++i) {
    if (const auto version = choose(dials[i])) {
      setting.values[i] = dials[i].value_for(*version, datastore.profile->catalogue);
    }
  }
  const auto applied = datastore.object->with_root(as_applied(*datastore.object));
  return setting == setting_of(dials, true) ? *datastore.object : with_knob_values(applied, dials, setting);
}

bool names_the_operator(const MovableKnob& dial) {
  return dial.role() == profile::Knob::Role::resource || (dial.role() == profile::Knob::Role::init && dial.to.written);
}

SharedState with_objects(const state::State& state, const std::vector<Object>& changed) {
  auto objects = state.inventory().manifests().objects;
  objects.insert(objects.end(), changed.begin(), changed.end());
  return state_like(state, std::move(objects));
}

SharedState crds_left_out(const state::State& state) {
  auto objects = state.inventory().manifests().objects;
  std::erase_if(objects, is_crd);
  return state_like(state, std::move(objects));
}

}  // namespace belay::plan
