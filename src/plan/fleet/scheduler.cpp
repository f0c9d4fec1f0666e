#include "plan/fleet/scheduler.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "plan/search/astar.hpp"
#include "rules/rule_table.hpp"

namespace belay::plan {
namespace {

using OperatorPath = std::vector<std::size_t>;
using SearchResults = std::map<std::size_t, SearchResult>;  // by class index
using ClassCounts = std::map<std::size_t, std::int64_t>;    // how many datastores of each class a group has

// The steps of one group. Groups with equal operators and the same classes share it.
struct GroupSchedule {
  std::vector<GroupStep> group_steps;
  std::vector<Finding> blockers;
  std::set<std::size_t> holding_back;  // the classes that the operator has to wait for
  Cost cost;
};

// Merges the paths of a group's classes, which have the same stops. At each stop their last edits share a step.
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

// The operator paths to try: each class's own, their union, and the union with the last release of every minor.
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
    // A fleet may have as many of these as datastores, and every judged move copies the options.
    options_.facts.clear();
    std::erase_if(options_.acceptances,
                  [](const Acceptance& each) { return has_trait(each.rule, RuleTrait::part_of_roll); });
  }

  const GroupSchedule& schedule_group(const OperatorGroup& group) {
    ClassCounts counts;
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
    return known->second;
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

  SearchResults search_classes(const ClassCounts& counts, const OperatorPath& operator_path) {
    SearchResults results;
    for (const auto& [class_index, count] : counts) {
      results[class_index] = search_class(class_index, operator_path);
    }
    return results;
  }

  // The group's steps and total cost if its operator takes this path. With an empty one each class takes its own.
  GroupSchedule schedule_along(const ClassCounts& counts, const OperatorPath& operator_path) {
    const auto results = search_classes(counts, operator_path);
    GroupSchedule schedule{.group_steps = group_steps_of(results)};
    for (const auto& [class_index, result] : results) {
      append(schedule.blockers, result.blockers);
      auto cost = result.cost;
      cost.outages *= counts.at(class_index);
      cost.rolls *= counts.at(class_index);
      schedule.cost = schedule.cost + cost;
      const bool must_move_first = !operator_path.empty() && result.exists() && !result.steps.front().moves_operator;
      if (result.blocks_operator || must_move_first) {
        schedule.holding_back.insert(class_index);
      }
    }
    schedule.cost.rungs = std::ssize(schedule.group_steps);
    return schedule;
  }

  GroupSchedule choose_operator_path(const ClassCounts& counts, const OperatorGroup& group) {
    if (auto apart = schedule_along(counts, {}); !apart.blockers.empty()) {
      return apart;
    }
    const auto own = search_classes(counts, {});
    GroupSchedule best;
    std::optional<OperatorPath> chosen;  // none until some path serves every class
    const auto consider = [&](const OperatorPath& operator_path) {
      auto option = schedule_along(counts, operator_path);
      if (option.blockers.empty() && (!chosen || option.cost < best.cost)) {
        chosen = operator_path;
        best = std::move(option);
      } else if (!chosen) {
        best = std::move(option);
      }
    };
    std::ranges::for_each(candidate_paths(own, *group.stops), consider);
    if (!chosen || contains(own, *chosen, [](const auto& entry) { return entry.second.operator_path(); })) {
      return best;
    }
    // The union of all stops may be more than is needed, since a class can often use another's. Try without each.
    for (const auto stop : OperatorPath(chosen->begin(), chosen->end() - 1)) {
      auto shorter = *chosen;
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
  std::map<std::pair<const std::vector<OperatorStop>*, ClassCounts>, GroupSchedule> schedules_;
};

// Merges the groups' steps into rungs, working backwards so that a group with few steps takes them last. The group with
// the most steps left decides whether a rung moves operators or datastores.
std::vector<ScheduledStep> merge_group_steps(
    std::vector<std::pair<const OperatorGroup*, std::span<const GroupStep>>> pending) {
  std::vector<ScheduledStep> steps;
  const auto is_done = [](const auto& each) { return each.second.empty(); };
  std::erase_if(pending, is_done);
  while (!pending.empty()) {
    const auto longest = std::ranges::max_element(
        pending, {}, [](const auto& each) { return std::pair(each.second.size(), !each.second.back().stop); });
    auto& scheduled = steps.emplace_back(longest->second.back().stop.has_value());
    for (auto& [group, group_steps] : pending) {
      if (group_steps.back().stop.has_value() == scheduled.moves_operators) {
        scheduled.group_steps.emplace_back(group, group_steps.back());
        group_steps = group_steps.first(group_steps.size() - 1);
      }
    }
    std::erase_if(pending, is_done);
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
    const auto& group_schedule = scheduler.schedule_group(group);
    pending.emplace_back(&group, group_schedule.group_steps);
    for (const auto& blocker : group_schedule.blockers) {
      if (reported.insert(blocker.change_id()).second) {
        schedule.blockers.push_back(blocker);
      }
    }
    const bool operator_is_blocked =
        group.to != nullptr && contains(group_schedule.blockers, group.to->object->display_name(), &Finding::object);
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
