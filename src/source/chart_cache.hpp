#pragma once

#include <string>
#include <vector>

#include "source/helm.hpp"
#include "source/options.hpp"
#include "system/cache.hpp"
#include "system/parallel.hpp"

namespace belay {

// A chart in a Helm repository or an OCI registry.
struct RemoteChart {
  std::string repository;  // the URL of a Helm repository, if `reference` is a bare name
  std::string reference;   // that name, `REPO/NAME`, `oci://HOST/PATH/NAME[@DIGEST]` or the URL of an archive
  std::string version;     // or a range; empty for the newest

  // The chart's own name, as far as the reference tells it.
  std::string name() const;
};

// Fetches each chart once, and keeps it between runs. Safe to use from several threads.
class ChartCache {
public:
  explicit ChartCache(FetchOptions options) : options_(std::move(options)) {}

  // Throws an Error that says why the chart cannot be had. Its `path` is an archive that lasts as long as this object
  // or a copy of the chart.
  const LocalChart& fetch(const RemoteChart& chart);

private:
  FetchOptions options_;
  DiskCache disk_{"charts"};
  Memo<LocalChart> fetched_;
};

}  // namespace belay
