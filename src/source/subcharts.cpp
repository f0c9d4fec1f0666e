#include "source/subcharts.hpp"

#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::source {
namespace {

// The values that decide whether a subchart is rendered, as Helm reads them.
std::vector<Path> enabling_keys(const helm::Subchart& subchart, const Node& values) {
  for (const auto& condition : subchart.conditions) {
    if (get(values, condition).boolean()) {
      return {condition};
    }
  }
  return mapped(subchart.tags, [](const std::string& tag) { return Path().key("tags").key(tag); });
}

std::string_view parent_of(const helm::Subchart& subchart) {
  const auto dot = subchart.path.rfind('.');
  return std::string_view(subchart.path).substr(0, dot == std::string::npos ? 0 : dot);
}

std::optional<DisabledSubchart> as_disabled(const helm::Subchart& subchart, const helm::Chart& chart) {
  const auto values = chart.all_values();
  DisabledSubchart disabled{subchart};
  for (const auto& other : chart.subcharts()) {
    const bool holds_it = (subchart.path + ".").starts_with(other.path + ".");
    for (const auto& key : enabling_keys(other, values)) {
      const auto is_on = get(values, key).boolean();
      if (holds_it && get(chart.given_values(), key) == false) {
        return std::nullopt;
      }
      if (holds_it && is_on == false) {
        disabled.switches.push_back(key.text() + "=true");
      } else if (!holds_it && is_on == true && parent_of(other) == parent_of(subchart)) {
        disabled.disable_siblings.push_back(key.text() + "=false");
      }
    }
  }
  return disabled.switches.empty() ? std::nullopt : std::optional(disabled);
}

Switches all_switches(std::span<const DisabledSubchart> disabled) {
  std::set<std::string> switches;
  for (const auto& chart : disabled) {
    switches.insert(chart.switches.begin(), chart.switches.end());
  }
  return {switches.begin(), switches.end()};
}

std::optional<std::string> render_error(const RenderChange& render, const Switches& from, const Switches& to) {
  try {
    render(from, to);
    return std::nullopt;
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

std::vector<DisabledSubchart> disabled_subcharts(const Source& source) {
  std::vector<DisabledSubchart> all;
  for (const auto& chart : source.charts) {
    for (const auto& subchart : chart->subcharts()) {
      if (auto disabled = subchart.enabled ? std::nullopt : as_disabled(subchart, *chart)) {
        all.push_back(std::move(*disabled));
      }
    }
  }
  return all;
}

std::vector<SubchartFailure> enable_subcharts(std::span<const DisabledSubchart> earlier,
                                              std::span<const DisabledSubchart> later, const RenderChange& render) {
  if ((earlier.empty() && later.empty()) || !render_error(render, all_switches(earlier), all_switches(later))) {
    return {};
  }
  std::vector<SubchartFailure> failures;
  for (const auto& [subchart, switches, disable_siblings] : later) {
    auto fault = render_error(render, switches, switches);
    if (fault && !disable_siblings.empty()) {
      auto alone = switches;
      append(alone, disable_siblings);
      fault = render_error(render, alone, alone);
    }
    if (fault) {
      failures.push_back(
          {subchart, fmt::format("the subchart {} does not render with {}; give the values that it needs "
                                 "with -f, or switch it off with --set: {}",
                                 subchart.path, join(switches, ","), *fault)});
    }
  }
  return failures;
}

}  // namespace belay::source
