#pragma once

#include <cstdint>
#include <string>

#include "source/cluster/reader.hpp"
#include "source/source.hpp"

namespace belay::source {

// A release in a cluster, read with the real helm. Failures are an Error that names it.
class DeployedRelease {
public:
  DeployedRelease(std::string name, std::string ns, helm::ClusterAccess cluster);

  // The revision that the next `helm upgrade` starts from, as `helm status` prints it: after a failed one, the last
  // that was deployed.
  const Node& record() const { return record_; }
  std::int64_t latest_revision() const { return latest_["version"].integer().value_or(0); }
  // Tells the user if that is not the latest revision.
  void warn_if_unsettled() const;
  // The user's values. In the middle of a ladder they are those from before it, which have no pins.
  Node read_values() const;

private:
  Node run_helm(std::vector<std::string> arguments) const;
  Node read_revision(std::int64_t number) const;

  std::string name_;
  std::string ns_;
  helm::ClusterAccess cluster_;
  Node latest_;
  Node record_;
};

// The objects of a release, with the live values of its datastores, operators and claims wherever someone has changed
// them since. An upgrade starts from those, and not from the manifest that Helm has stored.
std::vector<Object> read_drift(std::vector<Object> stored, kube::Client& client, ClusterReader& reader,
                               const profile::Profiles& profiles);

// The chart that Helm keeps with a release, with the release's values. Its reference is `release:NAME`. Null if it
// cannot be rendered again: Helm keeps no subcharts.
std::shared_ptr<const helm::Chart> read_stored_chart(kube::Client& client, const DeployedRelease& deployed,
                                                     const SourceOptions& options);

// The description of the revision that a rung makes.
std::string rung_description(std::size_t rung, std::size_t rungs);

}  // namespace belay::source
