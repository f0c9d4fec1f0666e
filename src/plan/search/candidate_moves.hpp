#pragma once

#include <span>
#include <vector>

#include "plan/search/knob_values.hpp"
#include "plan/search/operator_stops.hpp"

// The moves that are worth asking the judge about. Nothing here decides what is allowed.
namespace belay::plan {

// How wide a search looks. Each is tried only if the one before leaves something to gain.
enum class SearchWidth {
  usual,   // leaves out a release or build where a newer one is certified for at least as much
  pinned,  // may also write down a value that the operator would derive
  stops,   // every operator release
  all,     // every build, and agents by themselves
};

// Where a datastore stands.
struct NodeVersions {
  std::size_t stop = 0;
  KnobValues setting;
  bool api_version_moves = false;
  std::vector<state::KnobValue> knobs;  // by dial, as they take effect
  Node operator_image;
};

class CandidateMoves {
public:
  CandidateMoves(const profile::Profile& profile, std::span<const OperatorStop> stops,
                 std::span<const MovableKnob> dials)
      : profile_(&profile), stops_(stops), dials_(dials) {}

  bool is_worth_a_stop(std::size_t stop, SearchWidth reach) const;
  // The settings that one edit could lead to.
  std::vector<KnobValues> edits(const NodeVersions& at, SearchWidth reach) const;

private:
  std::vector<Node> values(std::size_t index, const NodeVersions& at, SearchWidth reach) const;
  std::vector<Version> resource_versions(const MovableKnob& dial, const Version& now, std::size_t stop,
                                         SearchWidth reach) const;
  std::vector<Version> engine_versions(const MovableKnob& dial, const Version& now, std::size_t stop,
                                       SearchWidth reach) const;
  KnobValues with_agents(KnobValues setting, const NodeVersions& at) const;
  KnobValues with_major(KnobValues setting) const;

  bool certifies(std::size_t stop, const MovableKnob& dial, const Version& version) const;
  // Whether a later stop certifies `version` and not `other`.
  bool outlasts(const Version& version, const Version& other, const MovableKnob& dial, std::size_t stop) const;
  bool certifies_all_of(std::size_t stop, std::size_t other) const;

  const profile::Profile* profile_;
  std::span<const OperatorStop> stops_;
  std::span<const MovableKnob> dials_;
};

}  // namespace belay::plan
