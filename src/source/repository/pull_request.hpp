#pragma once

#include <filesystem>
#include <string>

#include "rules/finding.hpp"
#include "source/repository/clusters.hpp"

namespace belay::source {

// The working tree, against the commit that it branched from.
struct PullRequest {
  std::string branch;  // what the user named, without its remote
  std::string base;    // the merge base
  SharedTree from;
  SharedTree to;
  Paths changed_files;  // untracked ones too

  // Where a path on disk is in the trees; nothing if it is outside the repository.
  std::optional<std::string> path_of(const std::filesystem::path& on_disk) const;
};

// Throws an Error if the folder is in no git repository, or that shares no history with `revision`.
PullRequest open_pull_request(const std::string& revision, const std::filesystem::path& folder,
                              bool drops_pins = false);

// Points each finding that counts at the changed line that most likely causes it.
void point_at_changed_lines(std::vector<Finding>& findings, const Cluster& cluster, const Manifests& from,
                            const Manifests& to, const PullRequest& request);

}  // namespace belay::source
