#include "apply/statefulset/context.hpp"

#include <algorithm>

namespace belay::apply {

Object Rollout::read() const {
  auto set = find();
  if (!set) {
    refuse("{} was deleted while rung {} was in progress.", title(), run.number);
  }
  return std::move(*set);
}

std::vector<Object> Rollout::read_pods() const {
  auto all = run.client.list(run.client.resource("", "Pod"), saved.set.ns());
  std::erase_if(all, [&](const Object& pod) { return !replica_index(saved.set, pod.name()); });
  std::ranges::sort(all, std::greater{}, [&](const Object& pod) { return replica_index(saved.set, pod.name()); });
  return all;
}

bool Rollout::patch(const Object& object, const std::function<Node(const Object&)>& change) const {
  bool has_written = false;
  kube::retry_on_conflict([&] {
    const auto now = is_stateful_set(object) ? read() : run.client.get(object.id(), "v1");
    const auto patch = now ? merge_patch(now->root(), change(*now)) : Node{};
    if (!patch.is_empty()) {
      run.before_write();
      run.client.patch(*now, patch);
      has_written = true;
    }
  });
  return has_written;
}

void Rollout::set_field(std::string_view key, const Node& value) const {
  patch([&](const Object& now) { return now.root().with("spec", now["spec"].with(key, value)); });
}

Object Rollout::await_observed() const {
  std::optional<Object> set;
  await_until([&] {
    set = read();
    const bool is_observed = (*set)["status"]["observedGeneration"] == (*set)["metadata"]["generation"];
    return is_observed ? "" : "its controller has not seen the newest spec";
  });
  return *set;
}

void Rollout::await_members() const {
  await(run.client, live, {.objects = {saved.set}, .is_midway = true}, run.options.wait);
}

void Rollout::await_until(const std::function<std::string()>& reason_to_wait) const {
  await(
      [&] {
        auto reason = reason_to_wait();
        return reason.empty() ? HealthStatus{}
                              : HealthStatus{{{NotReadyReason::Kind::moving, title(), std::move(reason)}}};
      },
      false, run.options.wait);
}

std::vector<Object> list_claims(kube::Client& client, std::string_view ns) {
  return client.list(client.resource("", "PersistentVolumeClaim"), ns);
}

}  // namespace belay::apply
