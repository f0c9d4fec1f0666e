#pragma once

#include <functional>
#include <span>

#include "base/lists.hpp"
#include "kube/client.hpp"

namespace belay::source {

struct Listing {
  kube::Resource resource;
  std::string ns;  // empty for all
  kube::Selector selector;
  std::function<bool(const Object&)> wanted;  // none: all. The others are dropped page by page
};

// Without Helm's own records.
Listing secret_listing(const std::string& ns);
Listing config_map_listing(const std::string& ns);

// Those that the manifests do not have yet.
void add_forbidden_lists(Manifests& manifests, const std::vector<ForbiddenList>& more);

// Reads lists from a cluster, and notes in the manifests each one that it is refused.
class ClusterReader {
public:
  // `name` is the source's, as the user gave it.
  ClusterReader(kube::Client& client, std::string name);

  // The objects of all the lists, asked for together.
  std::vector<Object> read(std::span<const Listing> listings);
  // Every CRD; none if they may not be listed.
  std::vector<Object> read_crds();
  void keep(std::vector<Object> objects) { append(manifests_.objects, std::move(objects)); }

  Manifests& manifests() { return manifests_; }

private:
  kube::Client* client_;
  std::shared_ptr<const Origin> origin_;
  Manifests manifests_;
};

}  // namespace belay::source
