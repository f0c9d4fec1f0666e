#include "state/workloads.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace belay {

std::vector<Group> groups_of(Subject& subject) {
  constexpr std::int64_t most = std::int64_t{1} << 31U;
  std::vector<Group> groups;
  for (const auto& workload : subject.model().workloads) {
    for (auto& item : subject.frame().items(workload.block)) {
      auto frame = std::make_unique<Frame>(subject, workload.block, &subject.frame(), std::move(item));
      if (workload.when && !frame->holds(workload.when)) {
        continue;
      }
      const auto count = frame->known(frame->read(workload.members));
      if (!count.is_null() && !count.integer()) {
        subject.note(cel::Value::unknown(cel::Gap::error, workload.members.name + " is not a whole number"));
      }
      // A count in quotes is a fault, but does not mean that the members stop.
      const auto meant = count.is_string() ? parse_integer(count.text()) : count.integer();
      const auto members = std::clamp<std::int64_t>(meant.value_or(0), 0, most);
      frame->supply(workload.members_slot, Node(members));
      auto name = workload.name.render(*frame);
      groups.push_back({&workload, std::move(name), members, std::move(frame)});
    }
  }
  return groups;
}

std::int64_t count_members(const std::vector<Group>& groups) {
  std::int64_t members = 0;
  for (const auto& group : groups) {
    members += group.workload->holds_data ? group.members : 0;
  }
  return members;
}

}  // namespace belay
