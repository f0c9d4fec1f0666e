#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "judge/change.hpp"
#include "state/evaluator.hpp"

namespace belay::judge {

// One datastore in the two states of a change, each with the operator then in force. One side may be missing.
struct DatastorePair {
  std::optional<state::Datastore> before;
  std::optional<state::Datastore> after;
  bool operator_assumed = false;  // one side has no operator, and is taken to have the other's

  bool lacks_operator() const {
    return after && after->profile->operator_model && (after->run_by == nullptr || operator_assumed);
  }
};

struct OperatorPair {
  const state::Operator* before = nullptr;
  const state::Operator* after = nullptr;
};

// The two sides of a pair, ready to be evaluated. `after` follows `before`.
struct Evaluators {
  std::shared_ptr<state::Evaluator> before;
  std::shared_ptr<state::Evaluator> after;
};

// Matches the operators and datastores of two states. What the release leaves alone is still there afterwards, so an
// operator answers for every datastore that it watches.
class Pairing {
public:
  // All must outlive it. There may be no FROM.
  Pairing(const state::State* from, const state::State& to, const Change& change);

  const state::State* from() const { return from_; }
  const state::State& to() const { return *to_; }
  const Change& change() const { return *change_; }
  const std::vector<DatastorePair>& datastores() const { return datastores_; }
  const std::vector<OperatorPair>& operators() const { return operators_; }

  state::EvaluationContext context_before(const Object& object) const;
  state::EvaluationContext context_after(const Object& object) const;
  Evaluators evaluators_of(const DatastorePair& pair) const;

private:
  void pair_datastores();
  void pair_operators();
  void add(const state::Datastore* before, const state::Datastore* after);

  const state::State* from_;
  const state::State* to_;
  const Change* change_;
  Facts facts_;
  std::vector<DatastorePair> datastores_;
  std::vector<OperatorPair> operators_;
};

}  // namespace belay::judge
