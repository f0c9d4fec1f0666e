#include "apply/statefulset/context.hpp"

#include <algorithm>

namespace belay::apply {

Object RolloutContext::read() const {
  auto set = find();
  if (!set) {
    halt(ApplyResult::Kind::refused, "{} was deleted while rung {} was under way.", title(), at.number);
  }
  return std::move(*set);
}

std::vector<Object> RolloutContext::pods() const {
  auto all = at.client.list(at.client.resource("", "Pod"), saved.set.ns());
  std::erase_if(all, [&](const Object& pod) { return !place_in(saved.set, pod.name()); });
  std::ranges::sort(all, std::greater{}, [&](const Object& pod) { return place_in(saved.set, pod.name()); });
  return all;
}

// A controller that writes a status makes a conflict, so it reads again.
bool RolloutContext::amend(const Object& object, const std::function<Node(const Object&)>& change) const {
  for (int tries = 1;; ++tries) {
    const auto now = is_stateful_set(object) ? read() : at.client.get(object.id(), "v1");
    const auto patch = now ? merge_patch(now->root(), change(*now)) : Node{};
    if (patch.is_empty()) {
      return false;
    }
    try {
      at.before_write();
      at.client.patch(*now, patch);
      return true;
    } catch (const kube::ApiError& error) {
      if (!error.is_conflict() || tries == 8) {
        throw;
      }
    }
  }
}

bool RolloutContext::set_field(std::string_view key, const Node& value) const {
  return amend([&](const Object& now) { return now.root().with("spec", now["spec"].with(key, value)); });
}

void RolloutContext::await_members() const {
  await(at.client, live, {.objects = {saved.set}, .is_midway = true}, at.request.pace);
}

void RolloutContext::await_that(const std::function<std::string()>& hold) const {
  await(
      [&] {
        auto reason = hold();
        return reason.empty() ? HealthStatus{}
                              : HealthStatus{{{NotReadyReason::Kind::moving, title(), std::move(reason)}}};
      },
      false, at.request.pace);
}

std::vector<Object> list_claims(kube::Client& client, std::string_view ns) {
  return client.list(client.resource("", "PersistentVolumeClaim"), ns);
}

}  // namespace belay::apply
