#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "plan/fleet/equivalence.hpp"
#include "plan/search/candidate_moves.hpp"
#include "plan/search/cost.hpp"

namespace belay::plan {

struct SearchNode {
  std::size_t stop = 0;
  KnobValues knob_values;
  SharedState state;               // made when it is first needed
  std::optional<bool> is_invalid;  // the state is refused in itself, however it is reached
};

struct JudgedStep {
  std::vector<Finding> blockers;
  Cost cost;
  Node facts;  // those that hold after the step
};

// The graph that the search walks for one datastore and its operator, or for an operator alone. Each edge is judged on
// demand and only once, on small states that hold just these objects.
class SearchGraph {
public:
  // `equivalence_class` is null for an operator alone. All arguments must outlive the graph. The options' facts are not
  // used.
  SearchGraph(const Endpoints& endpoints, const OperatorGroup& group, const EquivalenceClass* equivalence_class,
              const Options& options)
      : endpoints_(&endpoints), group_(&group), class_(equivalence_class), options_(&options) {}

  std::span<const OperatorStop> stops() const { return *group_->stops; }
  std::span<const MovableKnob> knobs() const { return class_ ? class_->knobs : std::span<const MovableKnob>{}; }
  CandidateMoves candidate_moves() const { return {profile(), stops(), knobs()}; }
  Node given_facts() const { return class_ ? class_->facts : Node{}; }
  std::size_t judged_count() const { return judged_.size(); }

  SearchNode& node_at(std::size_t stop, const KnobValues& knob_values);
  SearchNode& start() { return node_at(0, written_values(knobs(), false)); }
  // Whether TO changes the datastore itself.
  bool is_edited();
  // Not for an operator alone.
  NodeVersions versions_at(SearchNode& at, const Node& facts);

  // A lower bound for the cost of a move, without asking the judge.
  Cost least_cost(const SearchNode& from, const SearchNode& to) const;
  // How many engine knobs are written in both, with different values.
  std::int64_t engines_apart(const KnobValues& left, const KnobValues& right) const;
  // What blocks this move of the operator, whichever datastores it runs.
  const std::vector<Finding>& operator_step_blockers(std::size_t from, std::size_t to);
  const JudgedStep& judge_move(SearchNode& from, const Node& facts, SearchNode& to);

private:
  const profile::Profile& profile() const;
  const state::State& state_at(SearchNode& node);
  Options options_with(const Node& facts) const;
  bool has_own_fault(SearchNode& node, const std::vector<Finding>& blockers, const Options& options);

  const Endpoints* endpoints_;
  const OperatorGroup* group_;
  const EquivalenceClass* class_;
  const Options* options_;
  std::optional<Report> deployed_;
  std::unordered_map<Node, SearchNode> nodes_;
  std::map<std::size_t, std::vector<Object>> operators_;
  std::map<std::pair<std::size_t, std::size_t>, std::vector<Finding>> operator_blockers_;
  std::map<std::tuple<const SearchNode*, const SearchNode*, std::uint64_t>, JudgedStep> judged_;
};

}  // namespace belay::plan
