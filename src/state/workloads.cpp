#include "state/workloads.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace belay::state {

std::vector<WorkloadInstance> workloads_of(Evaluator& evaluator, std::span<const WorkloadInstance> earlier) {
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
  std::map<std::pair<const profile::Workload*, std::string_view>, const WorkloadInstance*> by_name;
  for (const auto& group : earlier) {
    by_name.try_emplace({group.workload, group.name}, &group);
  }
  for (auto& group : groups) {
    if (const auto same = by_name.find({group.workload, group.name}); same != by_name.end()) {
      group.earlier = same->second;
      group.scope->set_previous(same->second->scope.get());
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
