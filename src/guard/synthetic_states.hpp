#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "guard/guard.hpp"
#include "judge/unplaced_finding.hpp"
#include "state/evaluator.hpp"

namespace belay::guard {

// Makes the smallest states of one profile that the judge can be asked about.
class SyntheticStates {
public:
  // With a port, since an operator that derives an image may cut its own at the first colon.
  static constexpr std::string_view registry = "registry.invalid:5000";

  // Both must outlive it.
  SyntheticStates(const profile::Profile& profile, const profile::Profiles& profiles);

  const profile::Profile& profile() const { return *profile_; }
  const profile::Catalogue& catalogue() const { return profile_->catalogue; }
  // Whether its operator has listed releases, and an image whose name alone tells it.
  bool is_usable() const { return !names_.empty() && !catalogue().releases().empty(); }
  const std::vector<std::string>& image_names() const { return names_; }
  // A regular expression for those images.
  std::string image_pattern() const;
  // The newest release of a minor, or the minor itself if it has none.
  Version newest_of(const Version& minor) const;

  // The operator alone.
  const state::State& with_operator(const Version& version);
  // The resource alone.
  state::State with_resource(const profile::DatastoreProfile& model, const Node& fields) const;
  // Shows `ask` a resource that has only these fields, under that operator.
  void evaluate(const profile::DatastoreProfile& model, const Node& fields, const Version& running,
                const std::function<void(state::Evaluator&)>& ask);

private:
  state::State running(std::string_view name, const Version& version) const;

  const profile::Profile* profile_;
  const profile::Profiles* profiles_;
  std::vector<std::string> names_;
  std::map<std::string, state::State> operators_;
};

// `fields` with a knob set to a version. They stay as they are if the knob is null.
Node with_knob(const Node& fields, const profile::Knob* knob, const Version& version);

// The places of a knob that are one field of the resource.
std::vector<Path> plain_paths(const profile::Knob& knob);

// With at least three numbers, which is how a guard spells the versions that it reads.
std::string full_text(const Version& version);

}  // namespace belay::guard
