#include "plan/fleet/scheduler.hpp"

#include <algorithm>
#include <set>

#include "plan/search/astar.hpp"
#include "rules/rule_table.hpp"

namespace belay::plan {
namespace {

using OperatorPath = std::vector<std::size_t>;
using SearchResults = std::map<std::size_t, SearchResult>;  // by configuration

// How one team climbs, and any other with the same configurations.
struct GroupSchedule {
  std::vector<GroupStep> group_steps;
  std::vector<Finding> blockers;
  std::set<std::size_t> holding_back;
};

// The routes share their stops. Between two, the edits of all end together.
std::vector<GroupStep> group_steps_of(const SearchResults& results) {
  std::map<std::size_t, std::vector<GroupStep>> edits;  // by stop, the last first
  for (const auto& [class_index, result] : results) {
    std::map<std::size_t, std::size_t> count;
    for (auto i = result.steps.size(); i-- > 0;) {
      const auto* step = &result.steps[i];
      auto& at_stop = edits[step->stop];
      if (!step->moves_operator) {
        at_stop.resize(std::max(at_stop.size(), ++count[step->stop]));
        at_stop[count[step->stop] - 1].edits[class_index] = step->knob_values;
      }
    }
  }
  std::vector<GroupStep> group_steps;
  for (const auto& [stop, at_stop] : edits) {
    if (stop > 0) {
      group_steps.push_back({stop});
    }
    group_steps.insert(group_steps.end(), at_stop.rbegin(), at_stop.rend());
  }
  return group_steps;
}

// The way of each configuration by itself, all of their stops together, and every minor.
std::set<OperatorPath> candidate_paths(const SearchResults& own, std::span<const OperatorStop> stops) {
  std::set<OperatorPath> paths;
  std::set<std::size_t> together;
  for (const auto& [class_index, result] : own) {
    const auto operator_path = result.operator_path();
    paths.insert(operator_path);
    together.insert(operator_path.begin(), operator_path.end());
  }
  if (paths.size() > 1) {
    paths.emplace(together.begin(), together.end());
    for (std::size_t stop = 1; stop + 1 < stops.size(); ++stop) {
      if (stops[stop].version->series() != stops[stop + 1].version->series()) {
        together.insert(stop);
      }
    }
    paths.emplace(together.begin(), together.end());
  }
  return paths;
}

bool skips_a_required_minor(const OperatorPath& operator_path, std::size_t left_out, const OperatorGroup& group) {
  const auto minor_at = [&](std::size_t stop) { return (*group.stops)[stop].version->series(); };
  return group.to->profile->operator_model->one_minor_at_a_time && minor_at(0) != minor_at(left_out) &&
         std::ranges::count(operator_path, minor_at(left_out), minor_at) == 0;
}

class FleetScheduler {
public:
  FleetScheduler(const Fleet& fleet, const Endpoints& endpoints, Options options)
      : fleet_(&fleet), endpoints_(&endpoints), options_(std::move(options)) {
    // A fleet may have as many of these as datastores, and every question copies the options.
    options_.facts.clear();
    std::erase_if(options_.acceptances,
                  [](const Acceptance& each) { return has_trait(each.rule, RuleTrait::part_of_roll); });
  }

  // The second is whether the agreement is new.
  std::pair<const GroupSchedule&, bool> schedule_group(const OperatorGroup& group) {
    std::map<std::size_t, std::int64_t> counts;
    for (const auto& member : group.members) {
      ++counts[member.class_index];
    }
    const auto [known, is_new] = schedules_.try_emplace({group.stops.get(), counts});
    if (is_new && counts.empty()) {
      SearchGraph graph(*endpoints_, group, nullptr, options_);
      const auto result = find_cheapest_path(graph);
      known->second = {group_steps_of({{0, result}}), result.blockers};
    } else if (is_new) {
      known->second = choose_operator_path(counts, group);
    }
    return {known->second, is_new};
  }

private:
  const SearchResult& search_class(std::size_t index, const OperatorPath& operator_path) {
    const auto [known, is_new] = results_.try_emplace({index, operator_path});
    if (is_new) {
      const auto& equivalent = fleet_->classes[index];
      SearchGraph graph(*endpoints_, fleet_->groups[equivalent.group], &equivalent, options_);
      known->second = find_cheapest_path(graph, operator_path);
      results_.try_emplace({index, known->second.operator_path()}, known->second);
    }
    return known->second;
  }

  SearchResults search_along(const std::map<std::size_t, std::int64_t>& counts, const OperatorPath& operator_path,
                             GroupSchedule& failures) {
    SearchResults results;
    for (const auto& [class_index, count] : counts) {
      const auto& result = results[class_index] = search_class(class_index, operator_path);
      std::ranges::copy(result.blockers, std::back_inserter(failures.blockers));
      if (result.blocks_operator) {
        failures.holding_back.insert(class_index);
      }
    }
    return results;
  }

  // What it costs all of them to go one way; no cost if one of them cannot.
  std::pair<GroupSchedule, std::optional<Cost>> cost_of_path(const std::map<std::size_t, std::int64_t>& counts,
                                                             const OperatorPath& operator_path) {
    GroupSchedule option;
    const auto results = search_along(counts, operator_path, option);
    Cost cost;
    for (const auto& [class_index, result] : results) {
      auto own_cost = result.cost;
      own_cost.outages *= counts.at(class_index);
      own_cost.rolls *= counts.at(class_index);
      cost = cost + own_cost;
      if (!operator_path.empty() && result.exists() && !result.steps.front().moves_operator) {
        option.holding_back.insert(class_index);
      }
    }
    option.group_steps = group_steps_of(results);
    cost.rungs = std::ssize(option.group_steps);
    const bool is_open = option.blockers.empty();
    return {std::move(option), is_open ? std::optional(cost) : std::nullopt};
  }

  GroupSchedule choose_operator_path(const std::map<std::size_t, std::int64_t>& counts, const OperatorGroup& group) {
    GroupSchedule best;
    const auto own = search_along(counts, {}, best);
    if (!best.blockers.empty()) {
      return best;
    }
    std::optional<Cost> least;
    OperatorPath chosen;
    const auto consider = [&](const OperatorPath& operator_path) {
      if (auto [option, cost] = cost_of_path(counts, operator_path); !least || (cost && *cost < *least)) {
        least = cost;
        best = std::move(option);
        chosen = operator_path;
      }
    };
    std::ranges::for_each(candidate_paths(own, *group.stops), consider);
    // The stops of all together may be more than they need: one can often make do with another's.
    const bool is_best_for_a_class =
        std::ranges::any_of(own, [&](const auto& result) { return result.second.operator_path() == chosen; });
    for (const auto stop :
         least && !is_best_for_a_class ? OperatorPath(chosen.begin(), chosen.end() - 1) : OperatorPath{}) {
      auto shorter = chosen;
      std::erase(shorter, stop);
      if (!skips_a_required_minor(shorter, stop, group)) {
        consider(shorter);
      }
    }
    return best;
  }

  const Fleet* fleet_;
  const Endpoints* endpoints_;
  Options options_;
  std::map<std::pair<std::size_t, OperatorPath>, SearchResult> results_;
  std::map<std::pair<const std::vector<OperatorStop>*, std::map<std::size_t, std::int64_t>>, GroupSchedule> schedules_;
};

// From the end, so that a team with little to do does it last; the one with most to do says what kind each rung is.
std::vector<ScheduledStep> merge_group_steps(
    std::vector<std::pair<const OperatorGroup*, std::span<const GroupStep>>> pending) {
  std::vector<ScheduledStep> steps;
  while (std::erase_if(pending, [](const auto& each) { return each.second.empty(); }), !pending.empty()) {
    const auto longest = std::ranges::max_element(
        pending, {}, [](const auto& each) { return std::pair(each.second.size(), !each.second.back().stop); });
    auto& scheduled = steps.emplace_back(longest->second.back().stop.has_value());
    for (auto& [group, group_steps] : pending) {
      if (group_steps.back().stop.has_value() == scheduled.moves_operators) {
        scheduled.group_steps.emplace_back(group, group_steps.back());
        group_steps = group_steps.first(group_steps.size() - 1);
      }
    }
  }
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace

Schedule schedule_fleet(const Fleet& fleet, const Endpoints& endpoints, const Options& options) {
  Schedule schedule;
  FleetScheduler scheduler(fleet, endpoints, options);
  std::vector<std::pair<const OperatorGroup*, std::span<const GroupStep>>> pending;
  std::set<std::string> reported;
  for (const auto& group : fleet.groups) {
    const auto [group_schedule, is_new] = scheduler.schedule_group(group);
    pending.emplace_back(&group, group_schedule.group_steps);
    for (const auto& blocker : is_new ? std::span(group_schedule.blockers) : std::span<const Finding>{}) {
      if (reported.insert(blocker.change_id()).second) {
        schedule.blockers.push_back(blocker);
      }
    }
    const bool operator_is_blocked =
        group.to != nullptr &&
        std::ranges::count(group_schedule.blockers, group.to->object->display_name(), &Finding::object) > 0;
    for (const auto& member : group.members) {
      if (group.stops->size() > 1 && !operator_is_blocked && group_schedule.holding_back.contains(member.class_index)) {
        schedule.holding_back.push_back(member.to.datastore->object->display_name());
      }
    }
  }
  if (schedule.blockers.empty()) {
    schedule.steps = merge_group_steps(std::move(pending));
  }
  return schedule;
}

}  // namespace belay::plan
