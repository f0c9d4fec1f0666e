#include "plan/search/astar.hpp"

#include <algorithm>
#include <deque>
#include <queue>
#include <set>

namespace belay::plan {
namespace {

// A wide search that has asked the judge this often gives up.
constexpr std::size_t max_judged_moves = 5000;

// A path to a node. Until its last move is judged, `cost` is a lower bound and `facts` are those of its parent.
struct Visit {
  SearchNode* node = nullptr;
  const Visit* parent = nullptr;
  Node facts;
  Cost cost;
  Cost estimate;  // cost plus a lower bound for the rest of the path
  bool is_judged = false;
  std::size_t order = 0;

  bool operator<(const Visit& other) const { return std::tie(other.estimate, other.order) < std::tie(estimate, order); }
};

// A*, which puts a move to the judge only when it is the most promising one.
class LadderSearch {
public:
  LadderSearch(SearchGraph& graph, const KnobValues& goal, std::span<const std::size_t> operator_path,
               SearchWidth width)
      : graph_(&graph),
        goal_(&graph.node_at(graph.stops().size() - 1, goal)),
        width_(width),
        chooses_stops_(operator_path.empty()) {
    stops_.assign(operator_path.begin(), operator_path.end());
    for (std::size_t stop = 1; chooses_stops_ && stop <= goal_->stop; ++stop) {
      if (stop == goal_->stop || graph.candidate_moves().is_worth_a_stop(stop, width)) {
        stops_.push_back(stop);
      }
    }
  }

  SearchResult run() {
    const auto judged_before = graph_->judged_count();
    push({.node = &graph_->start(), .facts = graph_->given_facts(), .is_judged = true});
    while (!open_.empty() &&
           (width_ < SearchWidth::stops || graph_->judged_count() - judged_before < max_judged_moves)) {
      auto visit = open_.top();
      open_.pop();
      if (!visit.is_judged) {
        judge(visit);
      } else if (visit.node == goal_) {
        return path_to(visit);
      } else if (closed_.emplace(visit.node, visit.facts.hash()).second) {
        expand(reached_.emplace_back(std::move(visit)));
      }
    }
    const auto is_at_last_stop = [&](const Visit& visit) { return visit.node->stop == goal_->stop; };
    return {.blockers = nearest_blockers(), .blocks_operator = std::ranges::none_of(reached_, is_at_last_stop)};
  }

  // Whether some node has all of TO's versions, so that a wider search would not help.
  bool reached_all_versions() const {
    return std::ranges::any_of(reached_, [&](const Visit& visit) {
      return visit.node->stop == goal_->stop && progress(visit).second == std::ssize(graph_->knobs());
    });
  }

private:
  void push(Visit visit) {
    const auto& at = *visit.node;
    const Cost rest{.rolls = graph_->engines_apart(at.knob_values, goal_->knob_values) > 0 ? 1 : 0,
                    .rungs = (at.stop == goal_->stop ? 0 : 1) + (at.knob_values == goal_->knob_values ? 0 : 1)};
    visit.estimate = visit.cost + rest;
    visit.order = pushed_++;
    open_.push(std::move(visit));
  }

  void offer(const Visit& from, SearchNode& to) {
    push({.node = &to, .parent = &from, .facts = from.facts, .cost = from.cost + graph_->least_cost(*from.node, to)});
  }

  void expand(const Visit& visit) {
    auto& at = *visit.node;
    if (visit.parent) {
      entered_.emplace(&at, visit.parent->facts.hash());
    }
    for (auto stop = std::ranges::upper_bound(stops_, at.stop); stop != stops_.end(); ++stop) {
      offer(visit, graph_->node_at(*stop, at.knob_values));
      if (!chooses_stops_) {
        break;
      }
    }
    if (goal_->knob_values != graph_->start().knob_values || !graph_->knobs().empty()) {
      for (auto& edit : graph_->candidate_moves().edits(graph_->versions_at(at, visit.facts), width_)) {
        edit.is_target = edit.is_target && goal_->knob_values.is_target;
        offer(visit, graph_->node_at(at.stop, edit));
      }
    }
  }

  // Whether this is a second operator move in a row, to a stop that one move could reach as well.
  bool is_redundant_operator_move(const Visit& visit) const {
    const auto* before = visit.parent->parent;
    return chooses_stops_ && before != nullptr && before->node->stop != visit.parent->node->stop &&
           allowed_.contains({before, visit.node});
  }

  void judge(const Visit& visit) {
    auto& from = *visit.parent->node;
    auto& to = *visit.node;
    if (&from == &to || to.is_invalid.value_or(false) || entered_.contains({&to, visit.facts.hash()}) ||
        (from.stop != to.stop &&
         (is_redundant_operator_move(visit) || !graph_->operator_step_blockers(from.stop, to.stop).empty()))) {
      return;
    }
    const auto& judged = graph_->judge_move(from, visit.facts, to);
    if (judged.blockers.empty()) {
      allowed_.emplace(visit.parent, &to);
      push({.node = &to,
            .parent = visit.parent,
            .facts = judged.facts,
            .cost = visit.parent->cost + judged.cost,
            .is_judged = true});
    }
  }

  static SearchResult path_to(const Visit& last) {
    SearchResult result{.cost = last.cost};
    for (const auto* visit = &last; visit->parent; visit = visit->parent) {
      const auto& at = *visit->node;
      result.steps.push_back({.stop = at.stop,
                              .knob_values = at.knob_values,
                              .moves_operator = at.stop != visit->parent->node->stop,
                              .rolls = visit->cost.rolls > visit->parent->cost.rolls});
    }
    std::ranges::reverse(result.steps);
    return result;
  }

  std::pair<std::size_t, std::int64_t> progress(const Visit& visit) const {
    std::int64_t arrived = 0;
    for (std::size_t i = 0; i < graph_->knobs().size(); ++i) {
      const bool is_agent = graph_->knobs()[i].role() == profile::Knob::Role::agent;
      arrived += is_agent || visit.node->knob_values.values[i] == goal_->knob_values.values[i] ? 1 : 0;
    }
    return {visit.node->stop, arrived};
  }

  // Explains a failed search: the mildest blockers among the moves out of the nodes that got furthest.
  std::vector<Finding> nearest_blockers() {
    constexpr std::size_t max_nodes = 8;
    const auto weight = [](const std::vector<Finding>& blockers) {
      return std::pair(std::ranges::count(blockers, Severity::blocked, &Finding::severity), blockers.size());
    };
    const auto furthest =
        progress(*std::ranges::max_element(reached_, {}, [&](const Visit& visit) { return progress(visit); }));
    std::vector<Finding> least;
    const auto try_move = [&](const Visit& from, SearchNode& to) {
      const auto& blockers = graph_->judge_move(*from.node, from.facts, to).blockers;
      if (!blockers.empty() && (least.empty() || weight(blockers) <= weight(least))) {
        least = blockers;
      }
    };
    std::size_t tried = 0;
    for (auto visit = reached_.rbegin(); visit != reached_.rend() && tried < max_nodes; ++visit) {
      if (progress(*visit) != furthest) {
        continue;
      }
      ++tried;
      auto& at = *visit->node;
      if (at.stop == goal_->stop) {
        try_move(*visit, *goal_);
      }
      for (auto stop = std::ranges::upper_bound(stops_, at.stop); stop != stops_.end(); ++stop) {
        try_move(*visit, graph_->node_at(*stop, at.knob_values));
      }
    }
    if (least.empty()) {
      least.push_back({.rule = "no-ladder",
                       .message = "the search ended before it found an upgrade path, or the reason that there is none",
                       .fix = "Plan a part of the change first"});
    }
    return least;
  }

  SearchGraph* graph_;
  SearchNode* goal_;
  SearchWidth width_;
  bool chooses_stops_;
  std::vector<std::size_t> stops_;
  std::priority_queue<Visit> open_;
  std::deque<Visit> reached_;
  std::set<std::pair<const SearchNode*, std::uint64_t>> closed_;   // expanded nodes, with the facts after the move
  std::set<std::pair<const SearchNode*, std::uint64_t>> entered_;  // the same, with the facts before it
  std::set<std::pair<const Visit*, const SearchNode*>> allowed_;
  std::size_t pushed_ = 0;
};

bool operator_can_arrive(SearchGraph& graph) {
  std::vector<std::size_t> reachable{0};
  for (std::size_t stop = 1; stop < graph.stops().size(); ++stop) {
    if (std::ranges::any_of(reachable.rbegin(), reachable.rend(),
                            [&](auto from) { return graph.operator_step_blockers(from, stop).empty(); })) {
      reachable.push_back(stop);
    }
  }
  return reachable.back() + 1 == graph.stops().size();
}

}  // namespace

std::vector<std::size_t> SearchResult::operator_path() const {
  std::vector<std::size_t> stops;
  for (const auto& step : steps) {
    if (step.moves_operator) {
      stops.push_back(step.stop);
    }
  }
  return stops;
}

SearchResult find_cheapest_path(SearchGraph& graph, std::span<const std::size_t> operator_path) {
  const auto goal = written_values(graph.knobs(), graph.is_edited());
  LadderSearch usual(graph, goal, operator_path, SearchWidth::usual);
  auto result = usual.run();
  if (!result.exists() && (usual.reached_all_versions() || !operator_can_arrive(graph))) {
    return result;
  }
  const bool operator_rolls =
      std::ranges::any_of(result.steps, [](const SearchStep& step) { return step.moves_operator && step.rolls; });
  for (const auto width : {SearchWidth::pinned, SearchWidth::stops, SearchWidth::all}) {
    if (!result.exists() || (width == SearchWidth::pinned && operator_rolls)) {
      if (auto wider = LadderSearch(graph, goal, operator_path, width).run(); wider.exists()) {
        result = std::move(wider);
      }
    }
  }
  return result;
}

}  // namespace belay::plan
