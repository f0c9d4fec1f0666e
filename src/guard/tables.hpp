#pragma once

#include "guard/setting.hpp"
#include "guard/synthetic_states.hpp"

// What the judge says of probe states, in the form that templates/ reads.
namespace belay::guard {

// `tags` and `digests`: the builds of a knob whose version the tag does not spell.
Node spelling_table(const profile::Catalogue& catalogue, std::string_view knob);

// The operator's `releases`, and by release why one is `refused`.
Node operator_table(SyntheticStates& prober, const Options& options);

// By operator release: the `resources` versions that it may run, each with the minors that a pinned `init` image may
// have and the image that is `derived` otherwise; and the `engines` that it certifies.
Node release_table(SyntheticStates& prober, const profile::DatastoreProfile& model, const Options& options);

// The places that steps lead to are found as templates/helpers.tpl describes.
// Each gate is a condition on a field, the `versions` at which it is closed, and whose version they are (`by`). It may
// hold only `with` one more condition, or `unless` one of some others.
Node gate_table(SyntheticStates& prober, const profile::DatastoreProfile& model);
// The `steps` to each image that the resource may name.
Node image_table(SyntheticStates& prober, const profile::DatastoreProfile& model);

}  // namespace belay::guard
