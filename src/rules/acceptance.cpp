#include "rules/acceptance.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"

namespace belay::inline rules {
namespace {

bool names_object_of(std::string_view named, const Finding& finding) {
  const std::string_view object = finding.object;
  if (named.empty() || named == object || named == object.substr(object.find('/') + 1)) {
    return true;
  }
  const auto slash = named.find('/');
  return slash != std::string_view::npos && named.substr(slash + 1) == object &&
         lower_case(named.substr(0, slash)) == lower_case(finding.kind);
}

}  // namespace

bool names(const Acceptance& acceptance, const Finding& finding) {
  return acceptance.rule == finding.rule && names_object_of(acceptance.object, finding);
}

void apply_acceptances(std::span<Finding> findings, std::span<const Acceptance> acceptances) {
  if (acceptances.empty()) {
    return;
  }
  // A fleet has as many acceptances as findings.
  std::unordered_multimap<std::string_view, const Acceptance*> by_change;
  for (const auto& acceptance : acceptances) {
    by_change.emplace(acceptance.change, &acceptance);
  }
  const auto is_accepted_for = [&](const Finding& finding, std::string_view change) {
    const auto [first, last] = by_change.equal_range(change);
    return std::any_of(first, last, [&](const auto& entry) { return names(*entry.second, finding); });
  };
  for (auto& finding : findings) {
    if (finding.status == FindingStatus::counts &&
        (is_accepted_for(finding, "") || is_accepted_for(finding, finding.change_id()) ||
         is_accepted_for(finding, finding.change_id_in_any_cluster()))) {
      finding.status = FindingStatus::accepted;
    }
  }
}

}  // namespace belay::inline rules
