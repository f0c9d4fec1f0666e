#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/finding.hpp"

namespace belay::judge {

// A finding that is not yet tied to an object, so that one judgement can serve every datastore that is set up alike.
struct UnplacedFinding {
  std::string rule;
  Severity severity = usual_severity(rule);
  Path path;
  Node values;  // what makes up the fault or the change
  std::string message;
  std::string fix;
  std::string source;
  std::optional<Need> need;
  std::size_t degree = 0;   // of a fault that comes in degrees; a lesser one than FROM had is no new fault
  bool is_in_from = false;  // the path is in FROM, since TO no longer has the place
  bool holds_roll = false;
  FindingStatus status = FindingStatus::counts;
  std::optional<Path> cause;  // the edited field that explains it best; shown for `path`, which stays in the change id

  bool is_above_advice() const { return severity != Severity::advice; }
  Finding placed(const Object& object, const Path& field) const;
};

using UnplacedFindings = std::vector<UnplacedFinding>;

// Marks the faults that FROM had too. The documents are those that the paths of each side lead into.
void mark_preexisting(std::span<UnplacedFinding> faults, const Node& document, std::span<const UnplacedFinding> earlier,
                      const Node& earlier_document);

}  // namespace belay::judge
