#pragma once

#include <span>
#include <vector>

#include "plan/search/knob_values.hpp"
#include "plan/search/operator_stops.hpp"

// The moves that are worth asking the judge about. Nothing here decides what is allowed.
namespace belay::plan {

// How many moves a search considers. A wider one runs only if the one before found no path, or an avoidable roll.
enum class SearchWidth {
  usual,   // leaves out a release or build where a newer one is certified for at least as much
  pinned,  // may also write down a value that the operator would derive
  stops,   // every operator release
  all,     // every build, and agents by themselves
};

// The versions of a datastore and its operator at one node.
struct NodeVersions {
  std::size_t stop = 0;
  KnobValues knob_values;
  bool api_version_moves = false;
  std::vector<state::KnobValue> effective;  // for each movable knob, with the operator's defaults
  Node operator_image;
};

class CandidateMoves {
public:
  CandidateMoves(const profile::Profile& profile, std::span<const OperatorStop> stops,
                 std::span<const MovableKnob> knobs)
      : profile_(&profile), stops_(stops), knobs_(knobs) {}

  bool is_worth_a_stop(std::size_t stop, SearchWidth width) const;
  // The knob values that one edit of the resource could lead to.
  std::vector<KnobValues> edits(const NodeVersions& at, SearchWidth width) const;

private:
  std::vector<Node> values(std::size_t index, const NodeVersions& at, SearchWidth width) const;
  std::vector<Version> resource_versions(const MovableKnob& knob, const Version& now, std::size_t stop,
                                         SearchWidth width) const;
  std::vector<Version> engine_versions(const MovableKnob& knob, const Version& now, std::size_t stop,
                                       SearchWidth width) const;
  KnobValues with_agents(KnobValues knob_values, const NodeVersions& at) const;
  KnobValues with_major(KnobValues knob_values) const;

  bool certifies(std::size_t stop, const MovableKnob& knob, const Version& version) const;
  // Whether a later stop certifies `version` and not `other`.
  bool outlasts(const Version& version, const Version& other, const MovableKnob& knob, std::size_t stop) const;
  bool certifies_all_of(std::size_t stop, std::size_t other) const;

  const profile::Profile* profile_;
  std::span<const OperatorStop> stops_;
  std::span<const MovableKnob> knobs_;
};

}  // namespace belay::plan
