#pragma once

#include <optional>
#include <vector>

#include "state/evaluator.hpp"

// The knobs of one datastore that a ladder can change, and how to write them into its resource.
namespace belay::plan {

// One form of a datastore's resource: FROM's, or with `is_target` TO's, with a value for each movable knob.
struct KnobValues {
  bool is_target = false;
  std::vector<Node> values;   // null leaves it unwritten
  bool is_converted = false;  // FROM's resource, written in TO's API version

  bool operator==(const KnobValues&) const = default;
};

// A knob that a ladder can set in either resource.
struct MovableKnob {
  struct Side : state::KnobValue {
    std::vector<Path> places;  // the fields that hold it; or, if none is set, the one that would

    Node as_written() const { return written ? value : Node{}; }
  };

  const profile::Knob* definition = nullptr;
  Side from;
  Side to;
  std::vector<profile::Build> builds;  // that a ladder may stop at

  profile::Knob::Role role() const { return definition->role; }
  // The value for a version, in the user's style.
  Node value_for(const Version& version, const profile::Catalogue& catalogue) const;
};

// The knobs that both FROM and TO use. Any other comes and goes with the rest of the resource.
std::vector<MovableKnob> movable_knobs(state::Evaluator& from, state::Evaluator& to);

// The values as FROM's resource has them, or with `is_target` TO's.
KnobValues written_values(std::span<const MovableKnob> knobs, bool is_target);

// Writes the values into `resource`, which is FROM's or TO's as `is_target` says.
Object with_knob_values(const Object& resource, std::span<const MovableKnob> knobs, const KnobValues& knob_values);

// If `field` holds the image `was` or a part of it, such as its tag, returns the same part of `is`.
std::optional<Node> same_part(const Node& field, const Node& was, const Node& is);

}  // namespace belay::plan
