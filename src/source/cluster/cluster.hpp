#pragma once

#include "helm/cli.hpp"
#include "kube/client.hpp"
#include "source/source.hpp"

namespace belay::source {

// The cluster that the options name.
inline kube::Target target_of(const SourceOptions& options) {
  return {options.kubeconfig, options.context, options.ns, options.resolved_cluster};
}

// Reads the kubeconfig. All that is done with the result reaches that cluster, even if the file changes meanwhile.
SourceOptions resolve_cluster(SourceOptions options);

// What points kubectl or helm at the same cluster.
std::vector<std::string> kubectl_flags(const SourceOptions& options);
helm::ClusterAccess helm_access(const SourceOptions& options);

// Gives the chart the API versions of the options' cluster, if it asks for them and has none.
void read_api_versions(helm::RenderRequest& installation, const SourceOptions& options);

// ForbiddenList::ns when other namespaces could not be searched for operators, though the source's own was read.
inline constexpr std::string_view other_namespaces = "*";

// `cluster:NAMESPACE`, or `cluster:` for every namespace: the live objects that judging and `doctor` need. The lists
// that the user may not read are in Manifests::forbidden_lists.
Source open_cluster(std::string_view ns, const SourceOptions& options);

// `cluster:NAMESPACE` holds an operator that lives elsewhere without the rest of what it runs. This adds that rest for
// each such operator that `release` holds too, or for all if there is no release.
void add_fleets(Manifests& deployed, const Manifests* release, const SourceOptions& options);

// Adds the Secrets and ConfigMaps of a `cluster:` that a datastore or the release, if any, has to do with. open_cluster
// leaves them all out, unless SourceOptions::reads_all_config is set.
void add_used_config(Manifests& deployed, const Manifests* release, const SourceOptions& options);

// `release:NAME`: what Helm has deployed, with the live CRDs that `helm get manifest` leaves out.
Source open_release(std::string_view name, const SourceOptions& options);

}  // namespace belay::source
