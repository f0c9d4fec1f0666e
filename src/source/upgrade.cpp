#include <algorithm>

#include "base/lists.hpp"
#include "source/cluster/cluster.hpp"
#include "source/cluster/deployed_release.hpp"
#include "source/name.hpp"
#include "source/part.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

bool belongs_to_release(const Object& object, const helm::RenderRequest& chart) {
  if (object.origin().rendered && !object.origin().release.empty()) {
    return object.origin().release == chart.release;
  }
  const auto ns = object.annotation("meta.helm.sh/release-namespace");
  return !ns.empty() && object.annotation("meta.helm.sh/release-name") == chart.release &&
         (chart.ns.empty() || ns == chart.ns);
}

// A chart, or a render in a file, is taken to be the release that is deployed.
bool may_hold_release(const SourcePart& part, const helm::RenderRequest& chart) {
  return part.installation || std::ranges::any_of(part.source.manifests.objects, [&](const Object& object) {
           return belongs_to_release(object, chart) || (!object.is_live() && object.origin().release.empty());
         });
}

void read_deployed_values(SourcePart& chart, const SourceOptions& options) {
  auto& installation = *chart.installation;
  Node deployed;
  try {
    const DeployedRelease release(installation.release, installation.ns, helm_access(options));
    deployed = release.read_values();
    installation.revision = release.latest_revision();
  } catch (const Error& error) {
    if (!chart.has_given_values) {
      throw Error("{}\nGive its values with -f, or -f /dev/null if it has none.", error.what());
    }
    system::write_warning(fmt::format("the deployed values are not compared with those given: {}", error.what()));
  }
  const auto dropped = helm::dropped_keys(deployed, installation.values.tree());
  if (dropped.empty()) {
    return;
  }
  if (chart.has_given_values) {
    system::write_warning(fmt::format("the release {} would lose these values, which are not among those given: {}",
                                      installation.release, listing(dropped, 30)));
  } else {
    installation.values.add(deployed);
    system::write_warning(
        fmt::format("no values were given, so those of the release {} are used", installation.release));
  }
}

}  // namespace

bool is_run_by_helm(const SourcePart& chart, const SourceOptions& options) {
  return chart.deployer != "argocd" && options.deployer != Deployer::argocd && options.deployer != Deployer::kubectl;
}

void prepare_upgrade(SourcePart& chart, const SourceSide& from, const SourceOptions& options) {
  auto& installation = *chart.installation;
  const auto holds_it = [&](const SourcePart& part) { return may_hold_release(part, installation); };
  installation.is_upgrade = is_run_by_helm(chart, options) && std::ranges::any_of(from.parts, holds_it);
  if (std::ranges::none_of(parse_source_name(from.name), is_in_cluster)) {
    return;
  }
  read_api_versions(installation, options);
  const auto has_it_deployed = [&](const SourcePart& part) {
    return std::ranges::any_of(part.source.manifests.objects,
                               [&](const Object& object) { return belongs_to_release(object, installation); });
  };
  if (installation.is_upgrade && std::ranges::any_of(from.parts, has_it_deployed)) {
    installation.cluster = helm_access(options);
    if (chart.deployer.empty()) {  // a HelmRelease states all its values
      read_deployed_values(chart, options);
    }
  }
}

}  // namespace belay::source
