#include "state/workloads.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace belay::state {

std::vector<WorkloadInstance> workloads_of(Evaluator& evaluator) {
  constexpr std::int64_t most = std::int64_t{1} << 31U;
  std::vector<WorkloadInstance> groups;
  for (const auto& workload : evaluator.model().workloads) {
    for (auto& item : evaluator.scope().items(workload.block)) {
      auto scope = std::make_unique<EvaluationScope>(evaluator, workload.block, &evaluator.scope(), std::move(item));
      if (workload.when && !scope->holds(workload.when)) {
        continue;
      }
      const auto count = scope->known(scope->read(workload.members));
      if (!count.is_null() && !count.integer()) {
        evaluator.note(
            cel::Value::unknown(cel::UnknownReason::error, workload.members.name + " is not a whole number"));
      }
      // A count in quotes is a fault, but does not mean that the members stop.
      const auto meant = count.is_string() ? parse_integer(count.text()) : count.integer();
      const auto members = std::clamp<std::int64_t>(meant.value_or(0), 0, most);
      scope->supply(workload.members_slot, Node(members));
      auto name = workload.name.render(*scope);
      groups.push_back({&workload, std::move(name), members, std::move(scope)});
    }
  }
  return groups;
}

std::int64_t count_members(const std::vector<WorkloadInstance>& groups) {
  std::int64_t members = 0;
  for (const auto& group : groups) {
    members += group.workload->holds_data ? group.members : 0;
  }
  return members;
}

}  // namespace belay::state
