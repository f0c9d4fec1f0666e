#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "plan/fleet/equivalence.hpp"
#include "plan/search/candidate_moves.hpp"
#include "plan/search/cost.hpp"

namespace belay::plan {

// The places that one datastore and its operator can be in, or an operator alone, and what the judge says of the moves
// between them. It asks about small states that hold nothing else, and asks each question once.
class SearchGraph {
public:
  struct SearchNode {
    std::size_t stop = 0;
    KnobValues setting;
    SharedState state;            // made when it is first needed
    std::optional<bool> is_dead;  // it has a fault of its own, however it is reached
  };

  struct JudgedStep {
    std::vector<Finding> blockers;
    Cost cost;
    Node facts;  // afterwards
  };

  // `configuration` may be null. All must outlive it. The options' facts are not used.
  SearchGraph(const Endpoints& ends, const OperatorGroup& team, const EquivalenceClass* configuration,
              const Options& options);

  std::span<const OperatorStop> stops() const { return *team_->stops; }
  std::span<const MovableKnob> dials() const {
    return configuration_ ? configuration_->dials : std::span<const MovableKnob>{};
  }
  CandidateMoves choices() const { return {profile(), stops(), dials()}; }
  Node given_facts() const { return configuration_ ? configuration_->facts : Node{}; }
  std::size_t questions() const { return outcomes_.size(); }

  SearchNode& place(std::size_t stop, const KnobValues& setting);
  SearchNode& start() { return place(0, setting_of(dials(), false)); }
  // Whether TO changes the datastore itself.
  bool is_edited();
  // Not for an operator alone.
  NodeVersions footing(SearchNode& at, const Node& facts);

  // What a move costs at least, without asking.
  Cost least_cost(const SearchNode& from, const SearchNode& to) const;
  // How many engines run another version in one setting than in the other, as far as both write it down.
  std::int64_t engines_apart(const KnobValues& left, const KnobValues& right) const;
  // What stands in the way of the operator, whatever it runs.
  const std::vector<Finding>& operator_step_blockers(std::size_t from, std::size_t to);
  const JudgedStep& outcome(SearchNode& from, const Node& facts, SearchNode& to);

private:
  const profile::Profile& profile() const;
  const state::State& state_at(SearchNode& place);
  Options options_with(const Node& facts) const;
  bool has_own_fault(SearchNode& place, const std::vector<Finding>& blockers, const Options& options);

  const Endpoints* ends_;
  const OperatorGroup* team_;
  const EquivalenceClass* configuration_;
  const Options* options_;
  std::optional<Report> deployed_;
  std::unordered_map<Node, SearchNode> places_;
  std::map<std::size_t, std::vector<Object>> operators_;
  std::map<std::pair<std::size_t, std::size_t>, std::vector<Finding>> bars_;
  std::map<std::tuple<const SearchNode*, const SearchNode*, std::uint64_t>, JudgedStep> outcomes_;
};

}  // namespace belay::plan
