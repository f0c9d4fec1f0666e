#pragma once

#include <list>
#include <string>

#include "source/repository/clusters.hpp"
#include "source/repository/environments.hpp"

namespace belay::source {

// What all environments of a change have in common.
struct ChangeContext {
  const RepositoryChange& change;
  const SourceOptions& options;
  const profile::Profiles& profiles;
  std::string base;  // the commit of the earlier side, if the change is a pull request
  GivenValues earlier_values;
  GivenValues later_values;

  // The changed files among the inputs of one side, as paths of the later side.
  Paths changed_among(const Paths& inputs, bool is_earlier) const;
};

// An environment, and once it is rendered its clusters: its own first, then those that it deploys to from afar.
struct RenderedEnvironment : Environment {
  const ChangeContext* context;
  bool is_changed = false;
  std::string variant_of;
  std::list<EntryPoint> variant_entries;  // those of `from` and `to`, for a variant
  std::list<Cluster> clusters;

  // Whether --cluster leaves it in.
  bool is_wanted() const;
  Paths changed_inputs() const;
  // Renders it, unless that is done already, and gives its own cluster.
  Cluster& render();
  // Adds one if there is none.
  Cluster& cluster_for(const std::string& destination);
};

using Environments = std::list<RenderedEnvironment>;

// Hands objects that move from one environment to another, and gives each the operators and settings that it relies on
// others for. An environment that a change reaches in this way is marked as changed.
void share_between_environments(Environments& environments);

// For each changed chart that is given no values, adds a variant for each optional datastore, with that switched on.
void add_optional_stores(Environments& environments);

}  // namespace belay::source
