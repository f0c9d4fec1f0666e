#pragma once

#include <optional>
#include <vector>

#include "judge/unplaced_finding.hpp"
#include "rules/options.hpp"
#include "state/evaluator.hpp"

namespace belay::judge {

// All that is said of one datastore, in terms that hold in any namespace.
struct Assessment {
  UnplacedFindings findings;
  std::vector<Restart> restarts;
  std::vector<Move> moves;
  Impact impact;
};

// Its state and, if it follows an earlier one, the change.
Assessment assess(state::Evaluator& evaluator, const Options& options, std::optional<Deployer> deployer);

// A datastore of FROM that the release prunes.
Assessment assess_removal(state::Evaluator& evaluator, std::optional<Deployer> deployer);

}  // namespace belay::judge
