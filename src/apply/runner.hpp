#pragma once

#include "apply/health/wait.hpp"
#include "dbclient/probe_client.hpp"

// Applies a saved ladder to a cluster (docs/applying.md). The health gate between its steps is in health/.
namespace belay::apply {

struct ApplyOptions {
  source::SourceOptions source;  // with its profiles
  WaitOptions wait;
  std::vector<Fact> facts;
  std::vector<dbclient::Database> databases;
  bool dry_run = false;
  bool allows_unsettled = false;
  bool skips_backup_check = false;
  bool keeps_crds = false;  // an operator may move though the plan lacks its CRDs
  Duration backup_age = std::chrono::hours(24);
  std::string canary;
  std::size_t batch = 1;
  std::string selector;

  // Called once, after all checks and before the first write, with the first rung to apply.
  std::function<bool(std::size_t rung)> confirm;
  // False if there is nobody to ask.
  std::function<bool(const std::string& question)> ask;
  std::function<void(std::size_t rung)> announce;
  std::function<void(const std::string&)> say;
  // Throws an Error unless the CRDs end up migrated.
  std::function<void(std::span<const std::string> crds)> migrate;

  // The one that --probe gives for a datastore, or null.
  const dbclient::Database* database_of(const Object& datastore) const;
};

// Progress is read from the cluster, so it may be killed at any point and run again. Throws an Error only before it has
// written anything.
ApplyResult apply(kube::Client& client, const LoadedPlan& ladder, const ApplyOptions& options);

}  // namespace belay::apply
