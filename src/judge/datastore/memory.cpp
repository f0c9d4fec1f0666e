#include <fmt/core.h>

#include "base/quantity.hpp"
#include "judge/datastore/checks.hpp"

namespace belay::judge {

void check_memory_limit(const state::WorkloadInstance& group, UnplacedFindings& findings) {
  constexpr double least_bytes = 1024 * 1024;
  const auto& resources = group.workload->resources;
  if (!resources || group.members == 0) {
    return;
  }
  const auto read = group.scope->read(*resources);
  const auto limit = read.is_known() ? read.node()["limits"]["memory"] : Node{};
  const auto size = Quantity::parse(limit.spelling());
  if (!size || size->value() <= 0 || size->value() >= least_bytes) {  // zero means no limit
    return;
  }
  auto path = group.scope->where(resources->paths);
  if (auto own = path.key("limits").key("memory"); !group.scope->evaluator().at(own).is_null()) {
    path = std::move(own);
  }
  findings.push_back({.rule = "rollout-stuck",
                      .path = std::move(path),
                      .values = limit,
                      .message = fmt::format("The memory limit of {} is {}, which is less than 1Mi, so no pod starts",
                                             group.name, limit.spelling()),
                      .fix = "Write the unit as Mi or Gi. A bare number is bytes, and m is thousandths of a byte",
                      .source = "https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/"});
}

}  // namespace belay::judge
