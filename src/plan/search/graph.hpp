#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "plan/search/candidate_moves.hpp"
#include "plan/search/cost.hpp"
#include "plan/fleet/equivalence.hpp"

namespace belay {

// The places that one datastore and its operator can be in, or an operator alone, and what the judge says of the moves
// between them. It asks about small states that hold nothing else, and asks each question once.
class Terrain {
public:
  struct Place {
    std::size_t stop = 0;
    Setting setting;
    SharedState state;            // made when it is first needed
    std::optional<bool> is_dead;  // it has a fault of its own, however it is reached
  };

  struct Outcome {
    std::vector<Finding> obstacles;
    Cost cost;
    Node facts;  // afterwards
  };

  // `configuration` may be null. All must outlive it. The options' facts are not used.
  Terrain(const Ends& ends, const Team& team, const Configuration* configuration, const Options& options);

  std::span<const Stop> stops() const { return *team_->stops; }
  std::span<const Dial> dials() const { return configuration_ ? configuration_->dials : std::span<const Dial>{}; }
  Choices choices() const { return {profile(), stops(), dials()}; }
  Node given_facts() const { return configuration_ ? configuration_->facts : Node{}; }
  std::size_t questions() const { return outcomes_.size(); }

  Place& place(std::size_t stop, const Setting& setting);
  Place& start() { return place(0, setting_of(dials(), false)); }
  // Whether TO changes the datastore itself.
  bool is_edited();
  // Not for an operator alone.
  Footing footing(Place& at, const Node& facts);

  // What a move costs at least, without asking.
  Cost least_cost(const Place& from, const Place& to) const;
  // How many engines run another version in one setting than in the other, as far as both write it down.
  std::int64_t engines_apart(const Setting& left, const Setting& right) const;
  // What stands in the way of the operator, whatever it runs.
  const std::vector<Finding>& bars(std::size_t from, std::size_t to);
  const Outcome& outcome(Place& from, const Node& facts, Place& to);

private:
  const Profile& profile() const;
  const State& state_at(Place& place);
  Options options_with(const Node& facts) const;
  bool has_own_fault(Place& place, const std::vector<Finding>& obstacles, const Options& options);

  const Ends* ends_;
  const Team* team_;
  const Configuration* configuration_;
  const Options* options_;
  std::optional<Report> deployed_;
  std::unordered_map<Node, Place> places_;
  std::map<std::size_t, std::vector<Object>> operators_;
  std::map<std::pair<std::size_t, std::size_t>, std::vector<Finding>> bars_;
  std::map<std::tuple<const Place*, const Place*, std::uint64_t>, Outcome> outcomes_;
};

}  // namespace belay
