#include "source/cluster.hpp"

#include <algorithm>

#include "source/survey.hpp"

namespace belay {
namespace {

kube::Resource deployments() { return {"apps", "v1", "Deployment", "deployments"}; }

std::vector<Listing> workload_listings(const std::string& ns) {
  return {{deployments(), ns},
          {{"apps", "v1", "StatefulSet", "statefulsets"}, ns},
          {{"apps", "v1", "ControllerRevision", "controllerrevisions"}, ns},
          {{"", "v1", "Pod", "pods"}, ns},
          {{"", "v1", "PersistentVolumeClaim", "persistentvolumeclaims"}, ns},
          {{"", "v1", "Secret", "secrets"}, ns, {.fields = "type!=helm.sh/release.v1"}},
          {{"", "v1", "ConfigMap", "configmaps"}, ns, {.labels = "owner!=helm"}},
          {{"", "v1", "Service", "services"}, ns}};
}

// A misspelt namespace would otherwise read as an empty one, into which any release is safe.
void require_namespace(kube::Client& client, std::string_view ns) {
  const auto request = kube::request_for("get", {"", "v1", "Namespace", "namespaces", false}, kube::Place{.name = ns});
  if (kube::is_gone(client.send(request), ns)) {
    throw Error("the cluster has no namespace \"{}\"", ns);
  }
}

void keep_workloads(Survey& survey, const std::string& ns) {
  const auto listings = workload_listings(ns);
  survey.keep(survey.read(listings));
  if (const auto& unseen = survey.manifests().unseen; unseen.size() == listings.size()) {
    throw Error("{}{}", unseen.front().reason, ns.empty() ? "; to read one namespace, use cluster:NAMESPACE" : "");
  }
}

void keep_storage(Survey& survey, const std::string& ns) {
  auto objects = survey.read(std::vector<Listing>{{{"", "v1", "PersistentVolume", "persistentvolumes", false}},
                                                  {{"storage.k8s.io", "v1", "StorageClass", "storageclasses", false}}});
  std::erase_if(objects, [&](const Object& object) {
    return !ns.empty() && object.kind() == "PersistentVolume" && object["spec"]["claimRef"]["namespace"].text() != ns;
  });
  survey.keep(objects);
}

std::vector<kube::Resource> custom_resources(kube::Client& client, Survey& survey) {
  const std::size_t refusals = survey.manifests().unseen.size();
  const auto crds = survey.read_crds();
  survey.keep(crds);
  if (survey.manifests().unseen.size() > refusals) {
    return client.extension_resources();  // every user may read discovery
  }
  std::vector<kube::Resource> resources;
  for (const Object& crd : crds) {
    if (auto resource = kube::resource_of_crd(crd)) {
      resources.push_back(std::move(*resource));
    }
  }
  return resources;
}

}  // namespace

Source open_cluster(std::string_view ns, const SourceOptions& options) {
  kube::Client client(target_of(options));
  Survey survey(client, fmt::format("cluster:{}", ns));
  const std::string scope(ns);
  if (!scope.empty()) {
    require_namespace(client, scope);
  }
  survey.manifests().default_namespace = scope.empty() ? client.ns() : scope;
  keep_workloads(survey, scope);
  keep_storage(survey, scope);

  std::vector<Listing> listings;
  for (auto& resource : custom_resources(client, survey)) {
    listings.push_back({std::move(resource), scope});
  }
  survey.keep(survey.read(listings));
  return {std::move(survey.manifests())};
}

}  // namespace belay
