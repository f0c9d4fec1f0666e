#pragma once

#include <functional>
#include <span>

#include "kube/client.hpp"

namespace belay::source {

struct Listing {
  kube::Resource resource;
  std::string ns;  // empty for all
  kube::Selector selector;
  std::function<bool(const Object&)> wanted;  // none: all. The others are dropped page by page
};

// Reads lists from a cluster, and notes in the manifests each one that it is refused.
class ClusterReader {
public:
  // `name` is the source's, as the user gave it.
  ClusterReader(kube::Client& client, std::string name);

  // The objects of all the lists, asked for together.
  std::vector<Object> read(std::span<const Listing> listings);
  // Every CRD; none if they may not be listed.
  std::vector<Object> read_crds();
  void keep(std::span<const Object> objects);

  Manifests& manifests() { return manifests_; }

private:
  kube::Client* client_;
  std::shared_ptr<const Origin> origin_;
  Manifests manifests_;
};

}  // namespace belay::source
