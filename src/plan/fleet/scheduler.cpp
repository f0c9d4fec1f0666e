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
  std::vector<GroupStep> turns;
  std::vector<Finding> blockers;
  std::set<std::size_t> holding_back;
};

// The routes share their stops. Between two, the edits of all end together.
std::vector<GroupStep> turns_of(const SearchResults& routes) {
  std::map<std::size_t, std::vector<GroupStep>> edits;  // by stop, the last first
  for (const auto& [configuration, route] : routes) {
    std::map<std::size_t, std::size_t> count;
    for (auto i = route.legs.size(); i-- > 0;) {
      const auto* leg = &route.legs[i];
      auto& there = edits[leg->stop];
      if (!leg->moves_operator) {
        there.resize(std::max(there.size(), ++count[leg->stop]));
        there[count[leg->stop] - 1].settings[configuration] = leg->setting;
      }
    }
  }
  std::vector<GroupStep> turns;
  for (const auto& [stop, there] : edits) {
    if (stop > 0) {
      turns.push_back({stop});
    }
    turns.insert(turns.end(), there.rbegin(), there.rend());
  }
  return turns;
}

// The way of each configuration by itself, all of their stops together, and every minor.
std::set<OperatorPath> itineraries_for(const SearchResults& own, std::span<const OperatorStop> stops) {
  std::set<OperatorPath> itineraries;
  std::set<std::size_t> together;
  for (const auto& [configuration, route] : own) {
    const auto itinerary = route.itinerary();
    itineraries.insert(itinerary);
    together.insert(itinerary.begin(), itinerary.end());
  }
  if (itineraries.size() > 1) {
    itineraries.emplace(together.begin(), together.end());
    for (std::size_t stop = 1; stop + 1 < stops.size(); ++stop) {
      if (stops[stop].version->series() != stops[stop + 1].version->series()) {
        together.insert(stop);
      }
    }
    itineraries.emplace(together.begin(), together.end());
  }
  return itineraries;
}

bool skips_a_required_minor(const OperatorPath& itinerary, std::size_t left_out, const OperatorGroup& team) {
  const auto minor_at = [&](std::size_t stop) { return (*team.stops)[stop].version->series(); };
  return team.to->profile->operator_model->one_minor_at_a_time && minor_at(0) != minor_at(left_out) &&
         std::ranges::count(itinerary, minor_at(left_out), minor_at) == 0;
}

class FleetScheduler {
public:
  FleetScheduler(const Fleet& fleet, const Endpoints& ends, Options options)
      : fleet_(&fleet), ends_(&ends), options_(std::move(options)) {
    // A fleet may have as many of these as datastores, and every question copies the options.
    options_.facts.clear();
    std::erase_if(options_.acceptances,
                  [](const Acceptance& each) { return has_trait(each.rule, RuleTrait::part_of_roll); });
  }

  // The second is whether the agreement is new.
  std::pair<const GroupSchedule&, bool> agreement_of(const OperatorGroup& team) {
    std::map<std::size_t, std::int64_t> counts;
    for (const auto& member : team.members) {
      ++counts[member.configuration];
    }
    const auto [known, is_new] = agreements_.try_emplace({team.stops.get(), counts});
    if (is_new && counts.empty()) {
      SearchGraph terrain(*ends_, team, nullptr, options_);
      const auto route = cheapest_route(terrain);
      known->second = {turns_of({{0, route}}), route.blockers};
    } else if (is_new) {
      known->second = agree(counts, team);
    }
    return {known->second, is_new};
  }

private:
  const SearchResult& route_of(std::size_t index, const OperatorPath& itinerary) {
    const auto [known, is_new] = routes_.try_emplace({index, itinerary});
    if (is_new) {
      const auto& configuration = fleet_->configurations[index];
      SearchGraph terrain(*ends_, fleet_->teams[configuration.team], &configuration, options_);
      known->second = cheapest_route(terrain, itinerary);
      routes_.try_emplace({index, known->second.itinerary()}, known->second);
    }
    return known->second;
  }

  SearchResults routes_along(const std::map<std::size_t, std::int64_t>& counts, const OperatorPath& itinerary,
                             GroupSchedule& failures) {
    SearchResults routes;
    for (const auto& [configuration, count] : counts) {
      const auto& route = routes[configuration] = route_of(configuration, itinerary);
      std::ranges::copy(route.blockers, std::back_inserter(failures.blockers));
      if (route.strands_the_operator) {
        failures.holding_back.insert(configuration);
      }
    }
    return routes;
  }

  // What it costs all of them to go one way; no cost if one of them cannot.
  std::pair<GroupSchedule, std::optional<Cost>> cost_of_path(const std::map<std::size_t, std::int64_t>& counts,
                                                             const OperatorPath& itinerary) {
    GroupSchedule offer;
    const auto routes = routes_along(counts, itinerary, offer);
    Cost cost;
    for (const auto& [configuration, route] : routes) {
      auto own_cost = route.cost;
      own_cost.outages *= counts.at(configuration);
      own_cost.rolls *= counts.at(configuration);
      cost = cost + own_cost;
      if (!itinerary.empty() && route.exists() && !route.legs.front().moves_operator) {
        offer.holding_back.insert(configuration);
      }
    }
    offer.turns = turns_of(routes);
    cost.rungs = std::ssize(offer.turns);
    const bool is_open = offer.blockers.empty();
    return {std::move(offer), is_open ? std::optional(cost) : std::nullopt};
  }

  GroupSchedule agree(const std::map<std::size_t, std::int64_t>& counts, const OperatorGroup& team) {
    GroupSchedule best;
    const auto own = routes_along(counts, {}, best);
    if (!best.blockers.empty()) {
      return best;
    }
    std::optional<Cost> least;
    OperatorPath chosen;
    const auto consider = [&](const OperatorPath& itinerary) {
      if (auto [offer, cost] = cost_of_path(counts, itinerary); !least || (cost && *cost < *least)) {
        least = cost;
        best = std::move(offer);
        chosen = itinerary;
      }
    };
    std::ranges::for_each(itineraries_for(own, *team.stops), consider);
    // The stops of all together may be more than they need: one can often make do with another's.
    const bool is_ones_own =
        std::ranges::any_of(own, [&](const auto& route) { return route.second.itinerary() == chosen; });
    for (const auto stop : least && !is_ones_own ? OperatorPath(chosen.begin(), chosen.end() - 1) : OperatorPath{}) {
      auto shorter = chosen;
      std::erase(shorter, stop);
      if (!skips_a_required_minor(shorter, stop, team)) {
        consider(shorter);
      }
    }
    return best;
  }

  const Fleet* fleet_;
  const Endpoints* ends_;
  Options options_;
  std::map<std::pair<std::size_t, OperatorPath>, SearchResult> routes_;
  std::map<std::pair<const std::vector<OperatorStop>*, std::map<std::size_t, std::int64_t>>, GroupSchedule> agreements_;
};

// From the end, so that a team with little to do does it last; the one with most to do says what kind each rung is.
std::vector<ScheduledStep> beats_of(std::vector<std::pair<const OperatorGroup*, std::span<const GroupStep>>> pending) {
  std::vector<ScheduledStep> beats;
  while (std::erase_if(pending, [](const auto& each) { return each.second.empty(); }), !pending.empty()) {
    const auto longest = std::ranges::max_element(
        pending, {}, [](const auto& each) { return std::pair(each.second.size(), !each.second.back().stop); });
    auto& beat = beats.emplace_back(longest->second.back().stop.has_value());
    for (auto& [team, turns] : pending) {
      if (turns.back().stop.has_value() == beat.moves_operators) {
        beat.turns.emplace_back(team, turns.back());
        turns = turns.first(turns.size() - 1);
      }
    }
  }
  std::ranges::reverse(beats);
  return beats;
}

}  // namespace

Schedule schedule_of(const Fleet& fleet, const Endpoints& ends, const Options& options) {
  Schedule schedule;
  FleetScheduler negotiation(fleet, ends, options);
  std::vector<std::pair<const OperatorGroup*, std::span<const GroupStep>>> pending;
  std::set<std::string> reported;
  for (const auto& team : fleet.teams) {
    const auto [agreement, is_new] = negotiation.agreement_of(team);
    pending.emplace_back(&team, agreement.turns);
    for (const auto& obstacle : is_new ? std::span(agreement.blockers) : std::span<const Finding>{}) {
      if (reported.insert(obstacle.change_id()).second) {
        schedule.blockers.push_back(obstacle);
      }
    }
    const bool operator_is_barred =
        team.to != nullptr &&
        std::ranges::count(agreement.blockers, team.to->object->display_name(), &Finding::object) > 0;
    for (const auto& member : team.members) {
      if (team.stops->size() > 1 && !operator_is_barred && agreement.holding_back.contains(member.configuration)) {
        schedule.holding_back.push_back(member.to.datastore->object->display_name());
      }
    }
  }
  if (schedule.blockers.empty()) {
    schedule.beats = beats_of(std::move(pending));
  }
  return schedule;
}

}  // namespace belay::plan
