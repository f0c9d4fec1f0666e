#include <set>

#include "helm/cli.hpp"
#include "source/cluster/cluster.hpp"
#include "source/cluster/deployed_release.hpp"

namespace belay::source {
namespace {

// The CRDs of the groups that the release has objects of or, as an operator does, rights in.
std::vector<Object> read_crds_in_use(ClusterReader& reader) {
  std::set<std::string_view> groups;
  std::set<ObjectId> deployed;
  for (const Object& object : reader.manifests().objects) {
    groups.insert(object.group());
    deployed.insert(object.id());
    for (const Node& rule : object["rules"].items()) {
      for (const Node& group : rule["apiGroups"].items()) {
        groups.insert(group.text());
      }
    }
  }
  auto crds = reader.read_crds();
  std::erase_if(crds, [&](const Object& crd) {
    return !groups.contains(crd["spec"]["group"].text()) || deployed.contains(crd.id());
  });
  return crds;
}

}  // namespace

Source open_release(std::string_view name, const SourceOptions& options) {
  if (name.empty()) {
    throw Error("release: needs the name of a Helm release, as in release:events");
  }
  kube::Client client(target_of(options));
  ClusterReader reader(client, fmt::format("release:{}", name));
  Manifests& manifests = reader.manifests();
  const DeployedRelease release(std::string(name), client.ns(), helm_access(options));
  release.warn_if_unsettled();
  manifests.default_namespace = client.ns();
  manifests.deployer = "helm";
  const auto profiles = options.known_profiles();
  reader.keep(read_drift(helm::objects_of_release(release.record(), manifests.name), client, reader, profiles));
  reader.keep(read_crds_in_use(reader));

  Source source{std::move(manifests)};
  if (auto chart = read_stored_chart(client, release, options)) {
    source.charts.push_back(std::move(chart));
  }
  return source;
}

}  // namespace belay::source
