#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "helm/chart_mirror.hpp"
#include "helm/cli.hpp"
#include "helm/remote_chart.hpp"
#include "system/cache.hpp"
#include "system/files.hpp"
#include "system/parallel.hpp"

namespace belay::helm {

// Fetches each chart once, and keeps it between runs. Safe to use from several threads.
class ChartCache {
public:
  // Throws an Error for a mirror that is not valid.
  explicit ChartCache(const FetchOptions& options);

  // Throws an Error that says why the chart cannot be had. Its `path` is an archive that lasts as long as this object
  // or a copy of the chart.
  const LocalChart& fetch(const RemoteChart& chart);

private:
  LocalChart find_or_pull(const RemoteChart& chart);
  std::optional<LocalChart> read_cached(const RemoteChart& chart) const;
  LocalChart pull_if_reachable(const RemoteChart& chart);
  LocalChart pull_with_credentials(const RemoteChart& chart);
  RemoteChart look_up_alias(const RemoteChart& chart);
  const std::vector<AddedRepository>& read_added_repositories();

  bool offline_;
  std::vector<ChartMirror> mirrors_;
  system::DiskCache disk_{"charts"};
  system::Memo<LocalChart> fetched_;
  system::Memo<std::vector<AddedRepository>> added_;
  system::Memo<std::shared_ptr<system::TemporaryFolder>> indexes_;  // by the name of an added repository
  std::mutex mutex_;
  std::map<std::string, std::string> unreachable_;  // what went wrong, by host
};

}  // namespace belay::helm
