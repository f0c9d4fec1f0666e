#include "helm/chart_cache.hpp"

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"

namespace belay::helm {
namespace {

std::string cache_key_of(const RemoteChart& chart) {
  return fmt::format("{}\n{}\n{}", without_last_slash(chart.repository), chart.reference, chart.version);
}

}  // namespace

ChartCache::ChartCache(const FetchOptions& options)
    : offline_(options.offline), mirrors_(mapped(options.mirrors, &ChartMirror::open)) {}

const LocalChart& ChartCache::fetch(const RemoteChart& chart) {
  return fetched_.get(cache_key_of(chart), [&] {
    auto found = find_or_pull(look_up_alias(chart));
    found.label = chart.label();
    found.reference = without_passwords(chart.reference);
    return found;
  });
}

LocalChart ChartCache::find_or_pull(const RemoteChart& chart) {
  std::vector<RemoteChart> copies;
  for (const auto& mirror : mirrors_) {
    if (const auto archive = mirror.find_archive(chart)) {
      return LocalChart::open(*archive, *archive);
    }
    if (auto copy = mirror.copy_of(chart)) {
      copies.push_back(std::move(*copy));
    }
  }
  // A copy is kept under the mirror's own URL, so that it never passes for the original in a run without that mirror.
  auto known = copies;
  known.push_back(chart);
  if (offline_ || chart.is_pinned()) {
    for (const auto& each : known) {
      if (auto cached = read_cached(each)) {
        return std::move(*cached);
      }
    }
  }
  if (offline_) {
    throw Error("the chart {} is not in the cache, and belay is offline", chart.label());
  }
  std::vector<std::string> failures;
  for (const auto& each : copies.empty() ? known : copies) {
    try {
      auto pulled = pull_if_reachable(each);
      disk_.write(cache_key_of(each), system::read_file(pulled.path));
      return pulled;
    } catch (const Error& error) {
      add_once(failures, error.what());
    }
  }
  throw Error("{}", join(failures, "; "));
}

std::optional<LocalChart> ChartCache::read_cached(const RemoteChart& chart) const {
  const auto archive = disk_.read(cache_key_of(chart));
  if (!archive) {
    return std::nullopt;
  }
  try {
    return LocalChart::write_archive(*archive, chart.label());
  } catch (const Error&) {
    return std::nullopt;  // a damaged file is fetched again
  }
}

LocalChart ChartCache::pull_if_reachable(const RemoteChart& chart) {
  const auto host = chart.host();
  if (const std::lock_guard lock(mutex_); unreachable_.contains(host)) {
    throw Error("belay did not try to fetch the chart {}, since {} failed before: {}", chart.label(), printable(host),
                unreachable_.at(host));
  }
  try {
    return pull_with_credentials(chart);
  } catch (const UnreachableHost& error) {
    const std::lock_guard lock(mutex_);
    unreachable_.try_emplace(host, error.what());
    throw;
  }
}

// Helm uses the credentials and certificates of an added repository only when that is given by its name.
LocalChart ChartCache::pull_with_credentials(const RemoteChart& chart) {
  const auto url_of = [](const AddedRepository& each) { return without_last_slash(each.url); };
  const auto* added = chart.repository.empty()
                          ? nullptr
                          : find_by(read_added_repositories(), without_last_slash(chart.repository), url_of);
  if (!added) {
    return pull_chart(chart);
  }
  const auto& index = indexes_.get(added->name, [&] {
    auto folder = std::make_shared<system::TemporaryFolder>();
    fetch_index(*added, folder->path());
    return folder;
  });
  return pull_chart({"", added->name + "/" + chart.reference, chart.version}, index->path());
}

// `REPO/NAME` is cached and mirrored by the URL of REPO, which may differ from one day to the next.
RemoteChart ChartCache::look_up_alias(const RemoteChart& chart) {
  const auto slash = chart.reference.find('/');
  if (!chart.repository.empty() || chart.reference.contains("://") || slash == std::string::npos) {
    return chart;
  }
  const auto* added = find_by(read_added_repositories(), chart.reference.substr(0, slash), &AddedRepository::name);
  return added ? RemoteChart{added->url, chart.reference.substr(slash + 1), chart.version} : chart;
}

const std::vector<AddedRepository>& ChartCache::read_added_repositories() {
  return added_.get("", list_added_repositories);
}

}  // namespace belay::helm
