#include "source/cluster/reader.hpp"

#include <deque>

#include "base/lists.hpp"
#include "kube/pages.hpp"

namespace belay::source {

Listing secret_listing(const std::string& ns) {
  return {{"", "v1", "Secret", "secrets"}, ns, {.fields = "type!=helm.sh/release.v1"}};
}

Listing config_map_listing(const std::string& ns) {
  return {{"", "v1", "ConfigMap", "configmaps"}, ns, {.labels = "owner!=helm"}};
}

void add_forbidden_lists(Manifests& manifests, const std::vector<ForbiddenList>& more) {
  for (const auto& refused : more) {
    if (!contains(manifests.forbidden_lists, refused.reason, &ForbiddenList::reason)) {
      manifests.forbidden_lists.push_back(refused);
    }
  }
}

ClusterReader::ClusterReader(kube::Client& client, std::string name)
    : client_(&client),
      origin_(std::make_shared<const Origin>(Origin{.file = name, .from_cluster = true})),
      manifests_{.name = std::move(name), .kube_version = client.server_version()} {}

std::vector<Object> ClusterReader::read(std::span<const Listing> listings) {
  // A page and the next are in memory together, and a Secret may be as large as 1 MiB.
  constexpr int filtered_page = 100;
  constexpr int whole_page = 500;
  std::deque<kube::Pages> lists;
  for (const auto& [resource, ns, selector, wanted] : listings) {
    lists.emplace_back(*client_, resource, ns, selector, wanted ? filtered_page : whole_page);
  }
  std::vector<Object> objects;
  for (std::size_t index = 0; index < listings.size(); ++index) {
    const auto& [resource, ns, selector, wanted] = listings[index];
    try {
      std::vector<Object> listed;
      while (const auto page = lists[index].next()) {
        for (const Object& object : *page) {
          if (!wanted || wanted(object)) {
            listed.emplace_back(object.root(), origin_);
          }
        }
      }
      append(objects, std::move(listed));
    } catch (const kube::ApiError& error) {
      // One kind may be forbidden, or its conversion webhook down. Without a server or a login nothing can be read.
      if (error.status() == 0 || error.status() == 401) {
        throw;
      }
      manifests_.forbidden_lists.push_back(
          {resource.group, resource.kind, resource.namespaced ? ns : "", error.what()});
    }
  }
  return objects;
}

std::vector<Object> ClusterReader::read_crds() { return read(std::vector<Listing>{{kube::crd_resource()}}); }

}  // namespace belay::source
