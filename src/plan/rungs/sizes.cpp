#include "plan/rungs/sizes.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::plan {
namespace {

// "1Gi", or "1Gi/2Gi" for a request and another limit.
std::string request_and_limit(const Node& resources, std::string_view name) {
  const auto request = resources["requests"][name].spelling();
  const auto limit = resources["limits"][name].spelling();
  if (request.empty() || limit.empty() || request == limit) {
    return request.empty() ? limit : request;
  }
  return fmt::format("{}/{}", request, limit);
}

std::string listed_sizes(std::vector<std::string> sizes) {
  std::erase(sizes, "");
  return join(sizes, ",");
}

Sizes sizes_in(const state::State& state, const state::Datastore& datastore) {
  state::Evaluator evaluator(datastore, {&state.inventory()});
  return sizes_of(state::workloads_of(evaluator));
}

}  // namespace

Sizes sizes_of(const std::vector<state::WorkloadInstance>& groups) {
  std::vector<std::string> cpu;
  std::vector<std::string> memory;
  std::vector<std::string> storage;
  for (const auto& group : groups) {
    const auto& workload = *group.workload;
    if (!workload.holds_data) {
      continue;
    }
    const auto resources = workload.resources ? group.scope->read_if_it_counts(*workload.resources) : Node{};
    add_once(cpu, request_and_limit(resources, "cpu"));
    add_once(memory, request_and_limit(resources, "memory"));
    for (const auto& volume : workload.volumes) {
      state::for_each_scope(*group.scope, volume.block, [&](state::EvaluationScope& scope) {
        add_once(storage, scope.read_if_it_counts(volume.size).spelling());
      });
    }
  }
  return {std::to_string(state::count_members(groups)), listed_sizes(cpu), listed_sizes(memory), listed_sizes(storage)};
}

std::vector<std::string> size_changes(const state::State& from, const state::State& to, const ObjectId& id) {
  const auto* before = from.as_datastore(from.inventory().find(id));
  const auto* after = to.as_datastore(to.inventory().find(id));
  if (before == nullptr || after == nullptr) {
    return {};
  }
  const auto old_sizes = sizes_in(from, *before);
  const auto new_sizes = sizes_in(to, *after);
  std::vector<std::string> changes;
  for (std::size_t i = 0; i < size_names.size(); ++i) {
    if (const auto& size = new_sizes.at(i); size != old_sizes.at(i)) {
      changes.push_back(fmt::format("{} to {}", size_names.at(i), size.empty() ? "none" : size));
    }
  }
  return changes;
}

}  // namespace belay::plan
