#include "source/chart_cache.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace belay {

std::string RemoteChart::name() const {
  const auto last = reference.substr(reference.rfind('/') + 1);
  return last.substr(0, last.find_first_of("@:"));
}

const LocalChart& ChartCache::fetch(const RemoteChart& chart) {
  return fetched_.get(join(std::vector{chart.repository, chart.reference, chart.version}, "\n"), [&] {
    if (options_.offline) {
      throw Error("the chart {} {} is not in the cache, and belay is offline", printable(chart.name()),
                  printable(chart.version));
    }
    return pull_chart(chart.reference, chart.version, chart.repository);
  });
}

}  // namespace belay
