#pragma once

#include <map>
#include <string>
#include <vector>

#include "source/repository/entry_point.hpp"
#include "source/source.hpp"

namespace belay::source {

// What a repository deploys to one cluster or environment, before and after a change.
struct Cluster {
  std::string name;  // empty if the folder holds nothing else, and no deployer
  Source from;
  Source to;
  bool is_changed = true;  // if it is not, it was not rendered, and the sources are empty
  bool is_deployed = false;
  std::string variant_of;  // for a chart with an optional datastore switched on: the name of the chart as it is
  // By owner, the changed files that its objects come from: its own first, then those of what defines it.
  std::map<std::string, std::vector<std::string>> changed_inputs;
  Paths changed_files;  // all of those
};

struct RepositoryChange {
  SharedTree from;  // null if there is just one state
  SharedTree to;
  Paths changed_files;   // paths in `to`
  Paths deployed_files;  // those among them that something reads
  std::vector<Cluster> clusters;
  std::vector<Unread> unread_files;  // changed files of tools that belay cannot run
};

// Reads two sides as their deployers would, and renders the clusters that the changed files reach. With no `from`, it
// renders them all. `base` is the commit of `from`, if the change is a pull request.
RepositoryChange read_repository_change(SharedTree from, SharedTree to, Paths changed_files,
                                        const SourceOptions& from_options, const SourceOptions& to_options,
                                        const std::string& base = "");

// Replaces the digest of everything unread, which goes into a public change id, with one that no secret is part of:
// that of its changed files, without Secrets and without the lines that may hold a password.
void make_digests_public(RepositoryChange& change);

// Throws an Error for a broken file or kustomization in a folder where nothing is deployed by Flux, Argo CD or
// helmfile. The user has then named those very files.
void require_plain_files_read(const RepositoryChange& change);

// The objects of a folder that holds one cluster, or of the one that the options name. Throws an Error if it has more.
Source read_one_cluster(SharedTree folder, const SourceOptions& options);

}  // namespace belay::source
