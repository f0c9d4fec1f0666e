#include "judge/datastore/checks.hpp"

namespace belay::judge {

void check_gates(state::Evaluator& evaluator, UnplacedFindings& findings) {
  const auto resource = evaluator.at({});
  for (const auto& gate : evaluator.model().gates) {
    for (const auto& place : gate.uses(resource)) {
      if (evaluator.scope().holds(gate.is_shut)) {
        // The values have the shape of a rule's, so a rule that becomes a gate keeps its change id.
        findings.push_back({.rule = "feature-gated",
                            .path = place,
                            .values = Node::list({Node{}, get(resource, place)}),
                            .message = gate.message,
                            .fix = gate.fix,
                            .source = gate.source});
      }
    }
  }
}

}  // namespace belay::judge
