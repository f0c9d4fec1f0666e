#include "plan/search/astar.hpp"

#include <algorithm>
#include <deque>
#include <queue>
#include <set>

namespace belay::plan {
namespace {

using Place = SearchGraph::SearchNode;

// A wide search that has asked the judge this often gives up.
constexpr std::size_t most_questions = 5000;

// A way to a place. Until its last move is judged, its cost is the least that it can be, and its facts are its
// parent's.
struct Visit {
  Place* place = nullptr;
  const Visit* parent = nullptr;
  Node facts;
  Cost cost;
  Cost estimate;  // with the least that is still to come
  bool is_judged = false;
  std::size_t order = 0;

  bool operator<(const Visit& other) const { return std::tie(other.estimate, other.order) < std::tie(estimate, order); }
};

// A*, which puts a move to the judge only when it is the most promising one.
class Search {
public:
  Search(SearchGraph& terrain, const KnobValues& goal, std::span<const std::size_t> itinerary, SearchWidth reach)
      : terrain_(&terrain),
        goal_(&terrain.place(terrain.stops().size() - 1, goal)),
        reach_(reach),
        is_free_(itinerary.empty()) {
    stops_.assign(itinerary.begin(), itinerary.end());
    for (std::size_t stop = 1; is_free_ && stop <= goal_->stop; ++stop) {
      if (stop == goal_->stop || terrain.choices().is_worth_a_stop(stop, reach)) {
        stops_.push_back(stop);
      }
    }
  }

  SearchResult run() {
    const auto asked = terrain_->questions();
    push({&terrain_->start(), nullptr, terrain_->given_facts(), {}, {}, true});
    while (!open_.empty() && (reach_ < SearchWidth::stops || terrain_->questions() - asked < most_questions)) {
      auto visit = open_.top();
      open_.pop();
      if (!visit.is_judged) {
        judge(visit);
      } else if (visit.place == goal_) {
        return route_to(visit);
      } else if (closed_.emplace(visit.place, visit.facts.hash()).second) {
        expand(reached_.emplace_back(std::move(visit)));
      }
    }
    const auto is_at_the_top = [&](const Visit& visit) { return visit.place->stop == goal_->stop; };
    return {.blockers = why_not(), .strands_the_operator = std::ranges::none_of(reached_, is_at_the_top)};
  }

  // Whether all versions got there, so that other stops and builds would not help.
  bool came_close() const {
    return std::ranges::any_of(reached_, [&](const Visit& visit) {
      return visit.place->stop == goal_->stop && progress(visit).second == std::ssize(terrain_->dials());
    });
  }

private:
  void push(Visit visit) {
    const auto& at = *visit.place;
    const Cost rest{.rolls = terrain_->engines_apart(at.setting, goal_->setting) > 0 ? 1 : 0,
                    .rungs = (at.stop == goal_->stop ? 0 : 1) + (at.setting == goal_->setting ? 0 : 1)};
    visit.estimate = visit.cost + rest;
    visit.order = pushed_++;
    open_.push(std::move(visit));
  }

  void offer(const Visit& from, Place& to) {
    push({&to, &from, from.facts, from.cost + terrain_->least_cost(*from.place, to)});
  }

  void expand(const Visit& visit) {
    auto& at = *visit.place;
    if (visit.parent) {
      entered_.emplace(&at, visit.parent->facts.hash());
    }
    for (auto stop = std::ranges::upper_bound(stops_, at.stop); stop != stops_.end(); ++stop) {
      offer(visit, terrain_->place(*stop, at.setting));
      if (!is_free_) {
        break;
      }
    }
    if (goal_->setting != terrain_->start().setting || !terrain_->dials().empty()) {
      for (auto& edit : terrain_->choices().edits(terrain_->footing(at, visit.facts), reach_)) {
        edit.is_new = edit.is_new && goal_->setting.is_new;
        offer(visit, terrain_->place(at.stop, edit));
      }
    }
  }

  // Two moves of the operator in a row are no better than one that gets there too.
  bool is_detour(const Visit& visit) const {
    const auto* before = visit.parent->parent;
    return is_free_ && before != nullptr && before->place->stop != visit.parent->place->stop &&
           passable_.contains({before, visit.place});
  }

  void judge(const Visit& visit) {
    auto& from = *visit.parent->place;
    auto& to = *visit.place;
    if (&from == &to || to.is_dead.value_or(false) || entered_.contains({&to, visit.facts.hash()}) ||
        (from.stop != to.stop && (is_detour(visit) || !terrain_->operator_step_blockers(from.stop, to.stop).empty()))) {
      return;
    }
    const auto& outcome = terrain_->outcome(from, visit.facts, to);
    if (outcome.blockers.empty()) {
      passable_.emplace(visit.parent, &to);
      push({&to, visit.parent, outcome.facts, visit.parent->cost + outcome.cost, {}, true});
    }
  }

  static SearchResult route_to(const Visit& last) {
    SearchResult route{.cost = last.cost};
    for (const auto* visit = &last; visit->parent; visit = visit->parent) {
      const auto& at = *visit->place;
      route.legs.push_back(
          {at.stop, at.setting, at.stop != visit->parent->place->stop, visit->cost.rolls > visit->parent->cost.rolls});
    }
    std::ranges::reverse(route.legs);
    return route;
  }

  std::pair<std::size_t, std::int64_t> progress(const Visit& visit) const {
    std::int64_t arrived = 0;
    for (std::size_t i = 0; i < terrain_->dials().size(); ++i) {
      const bool rides_along = terrain_->dials()[i].role() == profile::Knob::Role::agent;
      arrived += rides_along || visit.place->setting.values[i] == goal_->setting.values[i] ? 1 : 0;
    }
    return {visit.place->stop, arrived};
  }

  // The least that stands between the furthest places and any further one.
  std::vector<Finding> why_not() {
    constexpr std::size_t most_places = 8;
    const auto weight = [](const std::vector<Finding>& blockers) {
      return std::pair(std::ranges::count(blockers, Severity::blocked, &Finding::severity), blockers.size());
    };
    const auto furthest =
        progress(*std::ranges::max_element(reached_, {}, [&](const Visit& visit) { return progress(visit); }));
    std::vector<Finding> least;
    std::size_t tried = 0;
    for (auto visit = reached_.rbegin(); visit != reached_.rend() && tried < most_places; ++visit) {
      if (progress(*visit) != furthest) {
        continue;
      }
      ++tried;
      for (const auto* blockers : ways_on(*visit)) {
        least = !blockers->empty() && (least.empty() || weight(*blockers) <= weight(least)) ? *blockers : least;
      }
    }
    if (least.empty()) {
      least.push_back({.rule = "no-ladder",
                       .severity = Severity::unknown,
                       .message = "the search ended before it found a way, or what stands in it",
                       .fix = "Plan a part of the change first"});
    }
    return least;
  }

  std::vector<const std::vector<Finding>*> ways_on(const Visit& visit) {
    auto& at = *visit.place;
    if (at.stop == goal_->stop) {
      return {&terrain_->outcome(at, visit.facts, *goal_).blockers};
    }
    std::vector<const std::vector<Finding>*> ways;
    for (auto stop = std::ranges::upper_bound(stops_, at.stop); stop != stops_.end(); ++stop) {
      ways.push_back(&terrain_->outcome(at, visit.facts, terrain_->place(*stop, at.setting)).blockers);
    }
    return ways;
  }

  SearchGraph* terrain_;
  Place* goal_;
  SearchWidth reach_;
  bool is_free_;
  std::vector<std::size_t> stops_;
  std::priority_queue<Visit> open_;
  std::deque<Visit> reached_;
  std::set<std::pair<const Place*, std::uint64_t>> closed_;   // with the facts after the move there
  std::set<std::pair<const Place*, std::uint64_t>> entered_;  // with those before it
  std::set<std::pair<const Visit*, const Place*>> passable_;
  std::size_t pushed_ = 0;
};

bool operator_can_arrive(SearchGraph& terrain) {
  std::vector<std::size_t> reachable{0};
  for (std::size_t stop = 1; stop < terrain.stops().size(); ++stop) {
    if (std::ranges::any_of(reachable.rbegin(), reachable.rend(),
                            [&](auto from) { return terrain.operator_step_blockers(from, stop).empty(); })) {
      reachable.push_back(stop);
    }
  }
  return reachable.back() + 1 == terrain.stops().size();
}

}  // namespace

std::vector<std::size_t> SearchResult::itinerary() const {
  std::vector<std::size_t> stops;
  for (const auto& leg : legs) {
    if (leg.moves_operator) {
      stops.push_back(leg.stop);
    }
  }
  return stops;
}

SearchResult cheapest_route(SearchGraph& terrain, std::span<const std::size_t> itinerary) {
  const auto goal = setting_of(terrain.dials(), terrain.is_edited());
  Search usual(terrain, goal, itinerary, SearchWidth::usual);
  auto route = usual.run();
  if (!route.exists() && (usual.came_close() || !operator_can_arrive(terrain))) {
    return route;
  }
  const bool operator_rolls =
      std::ranges::any_of(route.legs, [](const SearchStep& leg) { return leg.moves_operator && leg.rolls; });
  for (const auto reach : {SearchWidth::pinned, SearchWidth::stops, SearchWidth::all}) {
    if (!route.exists() || (reach == SearchWidth::pinned && operator_rolls)) {
      if (auto wider = Search(terrain, goal, itinerary, reach).run(); wider.exists()) {
        route = std::move(wider);
      }
    }
  }
  return route;
}

}  // namespace belay::plan
