#include "plan/fleet/scheduler.hpp"

#include <algorithm>
#include <set>

#include "plan/search/astar.hpp"

namespace belay {
namespace {

using Itinerary = std::vector<std::size_t>;
using Routes = std::map<std::size_t, Route>;  // by configuration

// How one team climbs, and any other with the same configurations.
struct Agreement {
  std::vector<Turn> turns;
  std::vector<Finding> obstacles;
  std::set<std::size_t> holding_back;
};

// The routes share their stops. Between two, the edits of all end together.
std::vector<Turn> turns_of(const Routes& routes) {
  std::map<std::size_t, std::vector<Turn>> edits;  // by stop, the last first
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
  std::vector<Turn> turns;
  for (const auto& [stop, there] : edits) {
    if (stop > 0) {
      turns.push_back({stop});
    }
    turns.insert(turns.end(), there.rbegin(), there.rend());
  }
  return turns;
}

// The way of each configuration by itself, all of their stops together, and every minor.
std::set<Itinerary> itineraries_for(const Routes& own, std::span<const Stop> stops) {
  std::set<Itinerary> itineraries;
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

bool skips_a_required_minor(const Itinerary& itinerary, std::size_t left_out, const Team& team) {
  const auto minor_at = [&](std::size_t stop) { return (*team.stops)[stop].version->series(); };
  return team.to->profile->operator_model->one_minor_at_a_time && minor_at(0) != minor_at(left_out) &&
         std::ranges::count(itinerary, minor_at(left_out), minor_at) == 0;
}

class Negotiation {
public:
  Negotiation(const Fleet& fleet, const Ends& ends, Options options)
      : fleet_(&fleet), ends_(&ends), options_(std::move(options)) {
    // A fleet may have as many of these as datastores, and every question copies the options.
    options_.facts.clear();
    std::erase_if(options_.acceptances,
                  [](const Acceptance& each) { return each.rule == "restart" || each.rule == "outage"; });
  }

  // The second is whether the agreement is new.
  std::pair<const Agreement&, bool> agreement_of(const Team& team) {
    std::map<std::size_t, std::int64_t> counts;
    for (const auto& member : team.members) {
      ++counts[member.configuration];
    }
    const auto [known, is_new] = agreements_.try_emplace({team.stops.get(), counts});
    if (is_new && counts.empty()) {
      Terrain terrain(*ends_, team, nullptr, options_);
      const auto route = cheapest_route(terrain);
      known->second = {turns_of({{0, route}}), route.obstacles};
    } else if (is_new) {
      known->second = agree(counts, team);
    }
    return {known->second, is_new};
  }

private:
  const Route& route_of(std::size_t index, const Itinerary& itinerary) {
    const auto [known, is_new] = routes_.try_emplace({index, itinerary});
    if (is_new) {
      const auto& configuration = fleet_->configurations[index];
      Terrain terrain(*ends_, fleet_->teams[configuration.team], &configuration, options_);
      known->second = cheapest_route(terrain, itinerary);
      routes_.try_emplace({index, known->second.itinerary()}, known->second);
    }
    return known->second;
  }

  Routes routes_along(const std::map<std::size_t, std::int64_t>& counts, const Itinerary& itinerary,
                      Agreement& failures) {
    Routes routes;
    for (const auto& [configuration, count] : counts) {
      const auto& route = routes[configuration] = route_of(configuration, itinerary);
      std::ranges::copy(route.obstacles, std::back_inserter(failures.obstacles));
      if (route.strands_the_operator) {
        failures.holding_back.insert(configuration);
      }
    }
    return routes;
  }

  // What it costs all of them to go one way; no cost if one of them cannot.
  std::pair<Agreement, std::optional<Cost>> offer_for(const std::map<std::size_t, std::int64_t>& counts,
                                                      const Itinerary& itinerary) {
    Agreement offer;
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
    const bool is_open = offer.obstacles.empty();
    return {std::move(offer), is_open ? std::optional(cost) : std::nullopt};
  }

  Agreement agree(const std::map<std::size_t, std::int64_t>& counts, const Team& team) {
    Agreement best;
    const auto own = routes_along(counts, {}, best);
    if (!best.obstacles.empty()) {
      return best;
    }
    std::optional<Cost> least;
    Itinerary chosen;
    const auto consider = [&](const Itinerary& itinerary) {
      if (auto [offer, cost] = offer_for(counts, itinerary); !least || (cost && *cost < *least)) {
        least = cost;
        best = std::move(offer);
        chosen = itinerary;
      }
    };
    std::ranges::for_each(itineraries_for(own, *team.stops), consider);
    // The stops of all together may be more than they need: one can often make do with another's.
    const bool is_ones_own =
        std::ranges::any_of(own, [&](const auto& route) { return route.second.itinerary() == chosen; });
    for (const auto stop : least && !is_ones_own ? Itinerary(chosen.begin(), chosen.end() - 1) : Itinerary{}) {
      auto shorter = chosen;
      std::erase(shorter, stop);
      if (!skips_a_required_minor(shorter, stop, team)) {
        consider(shorter);
      }
    }
    return best;
  }

  const Fleet* fleet_;
  const Ends* ends_;
  Options options_;
  std::map<std::pair<std::size_t, Itinerary>, Route> routes_;
  std::map<std::pair<const std::vector<Stop>*, std::map<std::size_t, std::int64_t>>, Agreement> agreements_;
};

// From the end, so that a team with little to do does it last; the one with most to do says what kind each rung is.
std::vector<Beat> beats_of(std::vector<std::pair<const Team*, std::span<const Turn>>> pending) {
  std::vector<Beat> beats;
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

Schedule schedule_of(const Fleet& fleet, const Ends& ends, const Options& options) {
  Schedule schedule;
  Negotiation negotiation(fleet, ends, options);
  std::vector<std::pair<const Team*, std::span<const Turn>>> pending;
  std::set<std::string> reported;
  for (const auto& team : fleet.teams) {
    const auto [agreement, is_new] = negotiation.agreement_of(team);
    pending.emplace_back(&team, agreement.turns);
    for (const auto& obstacle : is_new ? std::span(agreement.obstacles) : std::span<const Finding>{}) {
      if (reported.insert(obstacle.change_id()).second) {
        schedule.obstacles.push_back(obstacle);
      }
    }
    const bool operator_is_barred =
        team.to != nullptr &&
        std::ranges::count(agreement.obstacles, team.to->object->display_name(), &Finding::object) > 0;
    for (const auto& member : team.members) {
      if (team.stops->size() > 1 && !operator_is_barred && agreement.holding_back.contains(member.configuration)) {
        schedule.holding_back.push_back(member.to.datastore->object->display_name());
      }
    }
  }
  if (schedule.obstacles.empty()) {
    schedule.beats = beats_of(std::move(pending));
  }
  return schedule;
}

}  // namespace belay
