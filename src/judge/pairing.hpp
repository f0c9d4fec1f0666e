#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "judge/change.hpp"
#include "state/evaluator.hpp"

namespace belay {

// One datastore in the two states of a change, each with the operator then in force. One side may be missing.
struct DatastorePair {
  std::optional<Datastore> before;
  std::optional<Datastore> after;
  bool operator_assumed = false;  // one side has no operator, and is taken to have the other's
};

struct OperatorPair {
  const Operator* before = nullptr;
  const Operator* after = nullptr;
};

// The two sides of a pair, ready to be evaluated. `after` follows `before`.
struct Subjects {
  std::shared_ptr<Subject> before;
  std::shared_ptr<Subject> after;
};

// Matches the operators and datastores of two states. What the release leaves alone is still there afterwards, so an
// operator answers for every datastore that it watches.
class Pairing {
public:
  // All must outlive it. There may be no FROM.
  Pairing(const State* from, const State& to, const Change& change);

  const Profiles& profiles() const { return to_->profiles(); }
  const std::vector<DatastorePair>& datastores() const { return datastores_; }
  const std::vector<OperatorPair>& operators() const { return operators_; }

  Surroundings surroundings_before(const Object& object) const;
  Surroundings surroundings_after(const Object& object) const;
  Subjects subjects_of(const DatastorePair& pair) const;

private:
  void pair_datastores();
  void pair_operators();
  void add(const Datastore* before, const Datastore* after);
  Node facts_of(const Object& datastore) const;

  const State* from_;
  const State* to_;
  const Change* change_;
  std::unordered_multimap<std::string_view, const Fact*> facts_;  // by what they are given for
  std::vector<DatastorePair> datastores_;
  std::vector<OperatorPair> operators_;
};

}  // namespace belay
