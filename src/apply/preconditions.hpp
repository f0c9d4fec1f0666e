#pragma once

#include "apply/helm_release.hpp"
#include "apply/runner.hpp"

namespace belay::apply {

// What a rung needs from a person or a database: facts, and a backup before a step that cannot be undone. If something
// is missing, these throw ApplyStopped to pause the run.
class Preconditions {
public:
  // Both must outlive it.
  Preconditions(const LoadedPlan& ladder, const ApplyOptions& options)
      : ladder_(&ladder), options_(&options), known_(options.facts) {}

  // Before the first write. `first` is the first rung that is left, and `releases` are those of the last.
  void require_crds(std::size_t first, const state::State& live) const;
  void require_values(std::span<const HelmRelease> releases) const;

  // Before a rung that edits objects.
  void require_facts(std::size_t number, const state::State& live);
  void require_backups(std::size_t number, const state::State& live) const;
  // Carries out a manual rung where belay can, and otherwise asks whether the user has.
  void run_manual_rung(std::size_t number, const state::State& live);

  const std::vector<Fact>& known() const { return known_; }
  void set_known(std::vector<Fact> facts) { known_ = std::move(facts); }

private:
  void query_facts();
  // Empty if it is not known.
  std::string value_of(const std::string& fact, const std::string& object, const state::State& live) const;
  const dbclient::Database* database_of(const std::string& object, const plan::Precondition& condition) const;

  const LoadedPlan* ladder_;
  const ApplyOptions* options_;
  std::vector<Fact> known_;
};

}  // namespace belay::apply
