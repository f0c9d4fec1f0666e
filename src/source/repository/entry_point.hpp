#pragma once

#include <deque>
#include <string>
#include <vector>

#include "source/repository/unit.hpp"

namespace belay::source {

// Something in a repository that nothing else there deploys, so a person or a pipeline must: a root Application, a
// helmfile, an overlay, a chart, a file. It holds all that follows from it.
struct EntryPoint {
  enum class Type { manifests, kustomization, chart, helmfile, command };

  Type type = Type::manifests;
  std::string path;
  std::string variant;       // a chart's values file, or a helmfile's environment
  std::string key;           // the same on both sides of a change
  std::string environment;   // as its path or its variant names it
  bool is_unlisted = false;  // it lies among what a deployer deploys, and is left out there
  std::deque<Unit> units;    // each after the one that defines it
  Paths looked_up;           // files outside its units that hold objects which they refer to

  // Whether the repository says how it is deployed.
  bool has_deployer() const;
  Paths inputs() const;
};

// The units of some entry points, each after the one that defines it.
std::vector<Unit*> units_of(const std::vector<EntryPoint*>& entries);

// The values that the user gave, for the charts that nothing in the repository deploys.
struct GivenValues {
  helm::Values values;
  std::string release;
  std::string ns;
};

// Every entry point in the named folder, each followed until nothing new appears.
std::vector<EntryPoint> find_entry_points(const Repository& repository, const GivenValues& given);

// Adds a unit for each Kustomization, HelmRelease, Application and ApplicationSet among the entry point's objects, then
// for each among theirs, and so on. `more` are definitions to start with besides.
void follow_definitions(EntryPoint& entry, std::vector<Object> more = {});

// The unit of a chart that nothing deploys, with the values file of its variant.
Unit read_chart_unit(const EntryPoint& entry, const Repository& repository, const GivenValues& given);

// `prod` for a path in clusters/prod, environments/prod or envs/prod; else empty.
std::string environment_in_path(const Tree& tree, const std::string& path);

}  // namespace belay::source
