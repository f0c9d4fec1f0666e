#include "judge/unplaced_finding.hpp"

#include <algorithm>

#include "state/scope.hpp"

namespace belay::judge {

Finding UnplacedFinding::placed(const Object& object, const Path& field) const {
  return Finding{.rule = rule,
                 .severity = severity,
                 .message = message,
                 .fix = fix,
                 .source = source,
                 .status = status,
                 .values = values,
                 .need = need,
                 .holds_roll = holds_roll}
      .at(object, field);
}

void mark_preexisting(std::span<UnplacedFinding> faults, const Node& document, std::span<const UnplacedFinding> earlier,
                      const Node& earlier_document) {
  for (auto& fault : faults) {
    const auto was_there = [&](const UnplacedFinding& old) {
      return old.rule == fault.rule && old.severity == fault.severity &&
             (old.values == fault.values || (fault.degree > 0 && fault.degree < old.degree)) &&
             state::stable_text(earlier_document, old.path) == state::stable_text(document, fault.path);
    };
    if (fault.is_above_advice() && std::ranges::any_of(earlier, was_there)) {
      fault.status = FindingStatus::preexisting;
    }
  }
}

}  // namespace belay::judge
