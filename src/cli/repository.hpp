#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/inputs.hpp"
#include "source/repository/clusters.hpp"

// Folders and pull requests, which verbs take cluster by cluster.
namespace belay::cli {

struct ClusterInput {
  source::Cluster cluster;  // without its sources
  Input from;
  Input to;
};

struct RepositoryInput {
  source::RepositoryChange change;  // without its clusters
  std::vector<ClusterInput> clusters;
};

// Nothing unless the source is one folder.
std::optional<RepositoryInput> open_repository(const std::string& source, const Settings& settings);

// For --base, or FROM and TO that are both folders; else nothing. Throws an Error if an operand is missing.
std::optional<RepositoryInput> open_repository_change(std::string_view verb, const Arguments& arguments,
                                                      const Settings& settings);

// Judges each cluster: its change or, where there is no FROM, its state.
Report judge_repository(const RepositoryInput& input, const Settings& settings);

// Judges a change or one state that is no folder. Each optional datastore gets a section, as a cluster would.
Report judge_with_stores(const InputWithStores& input, bool is_change, const Settings& settings);

}  // namespace belay::cli
