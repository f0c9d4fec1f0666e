#include "source/cluster/cluster.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "source/cluster/reader.hpp"
#include "state/state.hpp"

namespace belay::source {
namespace {

using Namespaces = std::set<std::string, std::less<>>;

std::vector<Listing> workload_listings(const std::string& ns) {
  return {{{"apps", "v1", "Deployment", "deployments"}, ns}, {{"apps", "v1", "StatefulSet", "statefulsets"}, ns}};
}

std::vector<Listing> built_in_listings(const std::string& ns, const SourceOptions& options) {
  auto listings = workload_listings(ns);
  listings.insert(listings.end(), {{{"apps", "v1", "ControllerRevision", "controllerrevisions"}, ns},
                                   {{"", "v1", "Pod", "pods"}, ns},
                                   {{"", "v1", "PersistentVolumeClaim", "persistentvolumeclaims"}, ns},
                                   {{"", "v1", "ServiceAccount", "serviceaccounts"}, ns},
                                   {{"networking.k8s.io", "v1", "NetworkPolicy", "networkpolicies"}, ns},
                                   {{"", "v1", "Service", "services"}, ns}});
  if (options.reads_all_config) {
    append(listings, {secret_listing(ns), config_map_listing(ns)});
  }
  return listings;
}

// A misspelt namespace would otherwise read as an empty one, into which any release is safe.
void require_namespace(kube::Client& client, std::string_view ns) {
  const auto request =
      kube::request_for("get", {"", "v1", "Namespace", "namespaces", false}, kube::ApiPath{.name = ns});
  if (kube::is_gone(client.send(request), ns)) {
    throw Error("the cluster has no namespace \"{}\"", ns);
  }
}

void read_built_ins(ClusterReader& reader, const std::string& ns, const SourceOptions& options) {
  const auto listings = built_in_listings(ns, options);
  reader.keep(reader.read(listings));
  if (const auto& forbidden = reader.manifests().forbidden_lists; forbidden.size() == listings.size()) {
    throw Error("{}{}", forbidden.front().reason, ns.empty() ? "; to read one namespace, use cluster:NAMESPACE" : "");
  }
}

// With no namespaces, the volumes of all.
void read_storage(ClusterReader& reader, const Namespaces& namespaces) {
  auto objects = reader.read(std::vector<Listing>{{{"", "v1", "PersistentVolume", "persistentvolumes", false}},
                                                  {{"storage.k8s.io", "v1", "StorageClass", "storageclasses", false}}});
  std::erase_if(objects, [&](const Object& object) {
    return !namespaces.empty() && object.kind() == "PersistentVolume" &&
           !namespaces.contains(object["spec"]["claimRef"]["namespace"].text());
  });
  reader.keep(objects);
}

std::vector<kube::Resource> read_custom_resources(kube::Client& client, ClusterReader& reader) {
  const std::size_t refusals = reader.manifests().forbidden_lists.size();
  const auto crds = reader.read_crds();
  reader.keep(crds);
  if (reader.manifests().forbidden_lists.size() > refusals) {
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

// An operator comes with the ConfigMaps and custom resources beside it that may hold its settings.
void read_operators_from_elsewhere(ClusterReader& reader, const std::string& ns, const Namespaces& read,
                                   const profile::Profiles& profiles, std::span<const kube::Resource> custom) {
  auto& forbidden = reader.manifests().forbidden_lists;
  const std::size_t refusals = forbidden.size();
  auto workloads = reader.read(workload_listings(""));
  if (forbidden.size() > refusals) {
    forbidden.resize(refusals + 1);
    forbidden.back() = {"apps", "Deployment", std::string(other_namespaces), forbidden.back().reason};
  }
  std::erase_if(workloads, [&](const Object& object) { return read.contains(object.ns()); });
  const state::State everywhere({.objects = std::move(workloads)}, profiles);
  std::map<std::string, std::vector<Object>> by_home;
  std::map<std::string, std::vector<Listing>> listings;
  for (const state::Operator& each : everywhere.operators()) {
    const std::string home(each.object->ns());
    by_home[home].push_back(*each.object);
    for (const kube::Resource& resource : custom) {
      if (contains(each.settings_kinds, std::pair{resource.group, resource.kind})) {
        listings[home].push_back({resource, home});
      }
    }
  }
  for (auto& [home, objects] : by_home) {
    listings[home].push_back(config_map_listing(home));
    const auto settings = reader.read(listings[home]);
    append(objects, settings);
    const state::State there({.objects = objects}, profiles);
    bool is_needed = false;
    for (const state::Operator& each : there.operators()) {
      if (each.watched.empty() || contains(each.watched, ns)) {
        reader.keep({*each.object});
        is_needed = true;
      }
    }
    if (is_needed) {
      reader.keep(settings);
    }
  }
}

// A change to an operator reaches every datastore that it runs, so their namespaces belong to its own.
Namespaces read_dependants(ClusterReader& reader, const std::string& ns, const profile::Profiles& profiles,
                           std::span<const kube::Resource> custom, const SourceOptions& options) {
  const state::State own({.objects = reader.manifests().objects}, profiles);
  std::vector<Listing> searches;
  std::set<std::string_view> groups;
  for (const state::Operator& each : own.operators()) {
    for (const kube::Resource& resource : custom) {
      if (!contains(profiles.for_kind(resource.group, resource.kind), each.profile)) {
        continue;
      }
      groups.insert(resource.group);
      for (const std::string& watched : each.watched.empty() ? std::vector<std::string>{""} : each.watched) {
        searches.push_back({resource, watched, {.metadata_only = true}});
      }
    }
  }
  std::erase_if(searches, [&](const Listing& listing) { return listing.ns == ns; });
  Namespaces namespaces{ns};
  std::vector<Listing> listings;
  for (const Object& datastore : reader.read(searches)) {
    if (const std::string other(datastore.ns()); !other.empty() && namespaces.insert(other).second) {
      append(listings, built_in_listings(other, options));
      for (const kube::Resource& resource : custom) {
        if (resource.namespaced && groups.contains(resource.group)) {
          listings.push_back({resource, other});
        }
      }
    }
  }
  reader.keep(reader.read(listings));
  return namespaces;
}

}  // namespace

Source open_cluster(std::string_view ns, const SourceOptions& options) {
  kube::Client client(target_of(options));
  ClusterReader reader(client, fmt::format("cluster:{}", ns));
  const std::string scope(ns);
  if (!scope.empty()) {
    require_namespace(client, scope);
  }
  reader.manifests().default_namespace = scope.empty() ? client.ns() : scope;
  reader.manifests().cluster_scopes = {scope};
  read_built_ins(reader, scope, options);

  const auto custom = read_custom_resources(client, reader);
  reader.keep(reader.read(mapped(custom, [&](const auto& resource) { return Listing{resource, scope}; })));

  Namespaces namespaces;
  if (!scope.empty()) {
    const auto profiles = options.known_profiles();
    // An operator's settings may say which namespaces it watches.
    if (!state::State({.objects = reader.manifests().objects}, profiles).operators().empty()) {
      add_used_config(reader.manifests(), nullptr, options);
    }
    namespaces = read_dependants(reader, scope, profiles, custom, options);
    read_operators_from_elsewhere(reader, scope, namespaces, profiles, custom);
  }
  read_storage(reader, namespaces);
  return {std::move(reader.manifests())};
}

void add_fleets(Manifests& deployed, const Manifests* release, const SourceOptions& options) {
  if (deployed.cluster_scopes.empty() || contains(deployed.cluster_scopes, "")) {
    return;
  }
  const auto profiles = options.known_profiles();
  const state::State read(deployed, profiles);
  const state::State released(release ? *release : deployed, profiles);
  Namespaces homes;
  for (const state::Operator& each : read.operators()) {
    const bool is_from_elsewhere =
        each.object->origin().from_cluster && !contains(deployed.cluster_scopes, each.object->ns());
    if (is_from_elsewhere && released.as_operator(released.inventory().find(each.object->id())) != nullptr) {
      homes.emplace(each.object->ns());
    }
  }
  for (const auto& home : homes) {
    auto more = open_cluster(home, options).manifests;
    std::ranges::copy_if(more.objects, std::back_inserter(deployed.objects),
                         [&](const Object& object) { return read.inventory().find(object.id()) == nullptr; });
    add_forbidden_lists(deployed, more.forbidden_lists);
  }
}

}  // namespace belay::source
