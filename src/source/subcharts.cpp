#include "source/subcharts.hpp"

#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::source {
namespace {

// The values that decide whether a subchart is rendered, as Helm reads them.
std::vector<Path> deciders_of(const helm::Subchart& subchart, const Node& values) {
  for (const auto& condition : subchart.conditions) {
    if (get(values, condition).boolean()) {
      return {condition};
    }
  }
  return mapped(subchart.tags, [](const std::string& tag) { return Path().key("tags").key(tag); });
}

std::string_view bundler_of(const helm::Subchart& subchart) {
  const auto dot = subchart.path.rfind('.');
  return std::string_view(subchart.path).substr(0, dot == std::string::npos ? 0 : dot);
}

std::optional<DisabledSubchart> as_dormant(const helm::Subchart& subchart, const helm::Chart& chart) {
  const auto values = chart.all_values();
  DisabledSubchart dormant{subchart};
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
        dormant.disable_siblings.push_back(key.text() + "=false");
      }
    }
  }
  return dormant.switches.empty() ? std::nullopt : std::optional(dormant);
}

Switches all_switches(std::span<const DisabledSubchart> dormant) {
  std::set<std::string> switches;
  for (const auto& chart : dormant) {
    switches.insert(chart.switches.begin(), chart.switches.end());
  }
  return {switches.begin(), switches.end()};
}

std::optional<std::string> fault_in(const RenderChange& render, const Switches& from, const Switches& to) {
  try {
    render(from, to);
    return std::nullopt;
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

std::vector<DisabledSubchart> dormant_charts(const Source& source) {
  std::vector<DisabledSubchart> all;
  for (const auto& chart : source.charts) {
    for (const auto& subchart : chart->subcharts()) {
      if (auto dormant = subchart.enabled ? std::nullopt : as_dormant(subchart, *chart)) {
        all.push_back(std::move(*dormant));
      }
    }
  }
  return all;
}

std::vector<SubchartFailure> enable_subcharts(std::span<const DisabledSubchart> earlier,
                                              std::span<const DisabledSubchart> later, const RenderChange& render) {
  if ((earlier.empty() && later.empty()) || !fault_in(render, all_switches(earlier), all_switches(later))) {
    return {};
  }
  std::vector<SubchartFailure> unwoken;
  for (const auto& [subchart, switches, disable_siblings] : later) {
    auto fault = fault_in(render, switches, switches);
    if (fault && !disable_siblings.empty()) {
      auto alone = switches;
      append(alone, disable_siblings);
      fault = fault_in(render, alone, alone);
    }
    if (fault) {
      unwoken.push_back({subchart, fmt::format("the subchart {} does not render with {}; give the values that it needs "
                                               "with -f, or switch it off with --set: {}",
                                               subchart.path, join(switches, ","), *fault)});
    }
  }
  return unwoken;
}

}  // namespace belay::source
