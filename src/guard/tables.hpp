#pragma once

#include "guard/synthetic_states.hpp"

// What the judge says of synthetic states, in the form that templates/ reads.
namespace belay::guard {

// `tags` and `digests`: the builds of a knob whose version the tag does not spell.
Node spelling_table(const profile::Catalogue& catalogue, std::string_view knob);

// The knob whose field tells a template the engine's version: the engine's own or, if the profile reads that in a way
// of its own, one that it falls back on. Null if there is none, or if the catalogue certifies no versions.
const profile::Knob* readable_engine_knob(SyntheticStates& states, const profile::DatastoreProfile& model);

// The operator's `releases`, and by release why one is `refused`.
Node operator_table(SyntheticStates& states, const Options& options);

// By operator release: the `resources` versions that it may run, each with the minors that a pinned `init` image may
// have and the image that is `derived` otherwise; and the `engines` that it certifies.
Node release_table(SyntheticStates& states, const profile::DatastoreProfile& model, const Options& options);

// A path as `belay.v1.find` in templates/helpers.tpl follows it. `switches` are the lengths of its prefixes that count
// only while their `enabled` is true.
Node steps_to(const Path& path, const std::vector<std::size_t>& switches = {});

// Each gate is a condition on a field, the `versions` at which it is closed, and whose version they are (`by`). It may
// hold only `with` one more condition, or `unless` one of some others.
Node gate_table(const profile::Catalogue& catalogue, const profile::DatastoreProfile& model);
// The `steps` to each image that the resource may name.
Node image_table(SyntheticStates& states, const profile::DatastoreProfile& model);

// What the judge says of each step between versions of a workload's engine, as the values that the `engine` part of
// templates/policy.yaml takes. Null if it refuses none, or if a policy could not read the version from the image's tag.
Node engine_step_tables(const state::State& state, const state::Datastore& datastore, const Judging& judging);

}  // namespace belay::guard
