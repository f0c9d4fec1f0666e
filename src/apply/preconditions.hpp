#pragma once

#include "apply/runner.hpp"

namespace belay::apply {

// What a rung needs from a person or a database: facts, and a backup before a step that cannot be undone. Each function
// throws a Halt that pauses the climb if it is not to be had.
class Preconditions {
public:
  // Both must outlive it.
  Preconditions(const LoadedPlan& route, const ApplyOptions& request)
      : route_(&route), request_(&request), known_(request.facts) {}

  // Before a rung that edits objects.
  void require_gates(std::size_t number, const state::State& live);
  void require_backups(std::size_t number, const state::State& live) const;
  // Brings about the facts of a manual rung, or learns that a person has.
  void carry_out(std::size_t number, const state::State& live);

  const std::vector<Fact>& known() const { return known_; }
  void carry_over(std::vector<Fact> facts) { known_ = std::move(facts); }

private:
  void probe();
  // Empty if it is not known.
  std::string value_of(const std::string& fact, const std::string& object, const state::State& live) const;
  const dbclient::Database* database_of(const std::string& object, const plan::Precondition& condition) const;

  const LoadedPlan* route_;
  const ApplyOptions* request_;
  std::vector<Fact> known_;
};

}  // namespace belay::apply
