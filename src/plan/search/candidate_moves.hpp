#pragma once

#include <span>
#include <vector>

#include "plan/search/knob_values.hpp"
#include "plan/search/operator_stops.hpp"

// The moves that are worth asking the judge about. Nothing here decides what is allowed.
namespace belay {

// How wide a search looks. Each is tried only if the one before leaves something to gain.
enum class Reach {
  usual,   // leaves out a release or build where a newer one is certified for at least as much
  pinned,  // may also write down a value that the operator would derive
  stops,   // every operator release
  all,     // every build, and agents by themselves
};

// Where a datastore stands.
struct Footing {
  std::size_t stop = 0;
  Setting setting;
  bool api_version_moves = false;
  std::vector<KnobValue> knobs;  // by dial, as they take effect
  Node operator_image;
};

class Choices {
public:
  Choices(const Profile& profile, std::span<const Stop> stops, std::span<const Dial> dials)
      : profile_(&profile), stops_(stops), dials_(dials) {}

  bool is_worth_a_stop(std::size_t stop, Reach reach) const;
  // The settings that one edit could lead to.
  std::vector<Setting> edits(const Footing& at, Reach reach) const;

private:
  std::vector<Node> values(std::size_t index, const Footing& at, Reach reach) const;
  std::vector<Version> resource_versions(const Dial& dial, const Version& now, std::size_t stop, Reach reach) const;
  std::vector<Version> engine_versions(const Dial& dial, const Version& now, std::size_t stop, Reach reach) const;
  Setting with_agents(Setting setting, const Footing& at) const;
  Setting with_major(Setting setting) const;

  bool certifies(std::size_t stop, const Dial& dial, const Version& version) const;
  // Whether a later stop certifies `version` and not `other`.
  bool outlasts(const Version& version, const Version& other, const Dial& dial, std::size_t stop) const;
  bool certifies_all_of(std::size_t stop, std::size_t other) const;

  const Profile* profile_;
  std::span<const Stop> stops_;
  std::span<const Dial> dials_;
};

}  // namespace belay
