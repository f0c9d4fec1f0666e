#include "release/switches.hpp"

#include <algorithm>
#include <set>

namespace belay::release {
namespace {

// The values that decide whether a subchart is rendered, as Helm reads them.
std::vector<Path> deciders_of(const Subchart& subchart, const Node& values) {
  for (const auto& condition : subchart.conditions) {
    if (get(values, condition).boolean()) {
      return {condition};
    }
  }
  std::vector<Path> tags;
  tags.reserve(subchart.tags.size());
  for (const auto& tag : subchart.tags) {
    tags.push_back(Path().key("tags").key(tag));
  }
  return tags;
}

std::string_view bundler_of(const Subchart& subchart) {
  const auto dot = subchart.path.rfind('.');
  return std::string_view(subchart.path).substr(0, dot == std::string::npos ? 0 : dot);
}

std::optional<DormantChart> as_dormant(const Subchart& subchart, const Chart& chart) {
  const auto values = chart.all_values();
  DormantChart dormant{subchart};
  for (const auto& other : chart.subcharts()) {
    const bool holds_it = (subchart.path + ".").starts_with(other.path + ".");
    for (const auto& key : deciders_of(other, values)) {
      const auto is_on = get(values, key).boolean();
      if (holds_it && get(chart.given_values(), key) == false) {
        return std::nullopt;
      }
      if (holds_it && is_on == false) {
        dormant.switches.push_back(key.text() + "=true");
      } else if (!holds_it && is_on == true && bundler_of(other) == bundler_of(subchart)) {
        dormant.rivals.push_back(key.text() + "=false");
      }
    }
  }
  return dormant.switches.empty() ? std::nullopt : std::optional(dormant);
}

}  // namespace

std::vector<DormantChart> dormant_charts(const Source& source) {
  std::vector<DormantChart> all;
  for (const auto& chart : source.charts) {
    for (const auto& subchart : chart->subcharts()) {
      if (auto dormant = subchart.enabled ? std::nullopt : as_dormant(subchart, *chart)) {
        all.push_back(std::move(*dormant));
      }
    }
  }
  return all;
}

std::vector<std::string> all_switches(const std::vector<DormantChart>& dormant) {
  std::set<std::string> switches;
  for (const auto& chart : dormant) {
    switches.insert(chart.switches.begin(), chart.switches.end());
  }
  return {switches.begin(), switches.end()};
}

}  // namespace belay::release
