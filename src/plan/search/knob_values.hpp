#pragma once

#include <array>
#include <optional>
#include <vector>

#include "state/evaluator.hpp"

// The knobs of one datastore, as things to turn.
namespace belay::plan {

// One way to write a datastore: FROM's or TO's resource, with a value for each dial.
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

  profile::Knob::Role role() const { return definition->role; }
  // The value for a version, in the user's style.
  Node value_for(const Version& version, const profile::Catalogue& catalogue) const;
};

// A knob that only one side uses is no dial: it comes and goes with the rest of the resource.
std::vector<MovableKnob> movable_knobs(state::Evaluator& from, state::Evaluator& to);

// The setting that is FROM's resource, or TO's, as it stands.
KnobValues written_values(std::span<const MovableKnob> knobs, bool is_target);

// `resource` is the one that the setting starts from.
Object with_knob_values(const Object& resource, std::span<const MovableKnob> knobs, const KnobValues& knob_values);

// For a field that holds `was` or a part of it, the same part of `is`; nothing if it holds neither.
std::optional<Node> same_part(const Node& field, const Node& was, const Node& is);

}  // namespace belay::plan
