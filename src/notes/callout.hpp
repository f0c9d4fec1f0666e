#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plan/rungs/judge_step.hpp"
#include "source/subcharts.hpp"

// What a release's notes must say of the datastores that it bundles.
namespace belay::notes {

// A bundled version that changes, with all the objects in which it changes the same way.
struct BundledMove {
  std::vector<std::string> objects;
  std::string owner;  // the operator's title, or the engine
  std::string knob;
  std::string from;
  std::string to;
  std::vector<std::string> values_keys;
};

// What the release does to the members of some datastores, all in the same way.
struct DatastoreEffect {
  enum class Effect { rolls, held, operator_only, none, removed };

  std::vector<std::string> objects;
  std::string engine;
  Effect effect = Effect::none;
  std::int64_t members = 0;  // that restart
  std::string order;
  bool outage = false;
};

// The oldest version of a knob from which the judge lets the release be applied in one step.
struct OldestUpgradable {
  std::string owner;
  std::string knob;
  Version oldest;
  bool steps_by_minor = false;
  std::vector<plan::Precondition> conditions;  // of the step from the oldest
  std::optional<Version> refused;              // the one before it; none if the catalogue ends there
  std::string reason;                          // the judge's, for refusing that one
};

struct Certified {
  std::string by;  // the operator's title and version
  std::string knob;
  std::vector<std::string> versions;
  std::string bundled;
  bool holds = false;

  bool operator==(const Certified&) const = default;
};

// The ladder for sites that cannot take the release in one step.
struct UpgradePath {
  std::string start;  // "operator 1.21.2"; empty for FROM itself
  plan::Ladder ladder;
  std::vector<std::string> images;  // that only its rungs pull
  std::string unrendered;           // why the charts cannot render the rungs, which then name versions alone
};

struct Callout {
  std::vector<std::string> switches;  // the `KEY=true` that bring these datastores into the chart
  bool is_of_chart = false;           // the objects' names then depend on the release name, and mean nothing to readers
  std::vector<BundledMove> moves;
  std::vector<DatastoreEffect> effects;
  std::vector<std::string> unjudged;           // the operators that move, and have no datastore here to judge that by
  std::vector<plan::Precondition> conditions;  // of the step from FROM
  bool is_one_way = false;
  std::vector<std::string> refusals;  // why FROM cannot take it in one step
  std::vector<OldestUpgradable> oldest_versions;
  std::optional<UpgradePath> upgrade_path;
  std::vector<Certified> certified;
  std::vector<std::string> images;  // of operators and datastores, which FROM does not pull

  // No version moves, and nothing happens to any member.
  bool is_empty() const { return moves.empty() && effects.empty(); }
};

// One of the two releases, as it was read.
struct Release {
  const state::State& state;
  const source::Source& source;
};

// For the charts as they come, and then for each optional datastore. None if there is nothing to say.
std::vector<Callout> callouts_for(const Release& from, const Release& to, std::span<const source::OptionalStore> stores,
                                  const Options& options);

// What must hold before a step, whether it is only to be checked or has to be brought about.
std::vector<plan::Precondition> conditions_of(const plan::StepVerdict& step);

// One entry for each operator, resource version and engine that moves.
std::vector<OldestUpgradable> find_oldest_versions(const state::State& to, const std::vector<Move>& moves,
                                                   const Options& options);

// The ladder from FROM if that step is refused, or else from the newest operator release whose step is refused.
std::optional<UpgradePath> find_upgrade_path(const Release& from, const Release& to, const Callout& callout,
                                             const Options& options);

}  // namespace belay::notes
