#include <algorithm>

#include "apply/statefulset/context.hpp"
#include "base/lists.hpp"
#include "k8s/live.hpp"

namespace belay::apply {
namespace {

// The claims of the templates that grow.
std::vector<SetClaim> read_growing_claims(kube::Client& client, const Object& set, const Object& wanted) {
  const auto all = list_claims(client, set.ns());
  const auto before = claims_of(set, all);
  std::vector<SetClaim> growing;
  for (std::size_t i = 0; auto& each : claims_of(with_sizes_of(set, wanted), all)) {
    if (each.size != before[i++].size) {
      growing.push_back(std::move(each));
    }
  }
  return growing;
}

bool is_too_small(const SetClaim& each) { return exceeds(each.size, size_asked_by(each.claim.root())); }

// Why the server would not grow it; empty if it would.
std::string query_resize_refusal(kube::Client& client, const SetClaim& each) {
  const auto unconditional = erase(each.claim.root(), Path::parse("metadata.resourceVersion"));
  try {
    client.patch(each.claim.with_root(unconditional), with_size({}, each.size), {.dry_run = true});
    return {};
  } catch (const kube::ApiError& error) {
    if (error.is_denial() || (error.status() != 403 && error.status() != 422)) {
      throw;
    }
    return error.what();
  }
}

Object to_create(const Object& set) { return set.with_root(without_server_fields(set.root())); }

void grow_claims(const Rollout& rollout) {
  for (const auto& each : read_growing_claims(rollout.run.client, rollout.saved.set, rollout.wanted())) {
    if (!is_too_small(each)) {
      continue;
    }
    // A scale-up would reuse a leftover claim at its old size, so grow that too if possible.
    if (const auto refusal = each.is_left ? query_resize_refusal(rollout.run.client, each) : ""; !refusal.empty()) {
      rollout.run.note("{} has no pod, and stays as small as it is: {}", title_of(each.claim), refusal);
      continue;
    }
    rollout.run.say("growing {} to {}", title_of(each.claim), each.size.spelling());
    rollout.patch(each.claim, [&](const Object& now) { return with_size(now.root(), each.size); });
  }
}

// Removes the claims' owner references first, so that their survival does not depend on a race between the garbage
// collector and the StatefulSet controller.
void disown_claims(const Rollout& rollout) {
  const auto& set = rollout.saved.set;
  rollout.set_field(retention_policy, set["spec"][retention_policy].with("whenDeleted", "Retain"));
  rollout.await_observed();
  for (const auto& each : claims_of(set, list_claims(rollout.run.client, set.ns()))) {
    rollout.patch(each.claim, [&](const Object& now) {
      const auto all = now["metadata"]["ownerReferences"].items();
      const auto others = filtered(all, [&](const Node& owner) { return owner["uid"] != set["metadata"]["uid"]; });
      if (others.size() == all.size()) {
        return now.root();
      }
      return with_value(now.root(), Path::parse("metadata.ownerReferences"), Node::list(others));
    });
  }
}

void delete_leaving_pods(const Rollout& rollout) {
  const auto written = [&](const Object& set) { return to_create(rollout.saved.restored(set)).root(); };
  rollout.run.say("deleting {}, and leaving its pods running", rollout.title());
  kube::retry_on_conflict([&] {
    const auto now = rollout.read();
    if (written(now) != written(rollout.saved.set)) {
      refuse("{} was changed while rung {} was in progress. Plan again from the cluster.", rollout.title(),
             rollout.run.number);
    }
    rollout.run.before_write();
    rollout.run.client.remove(now, kube::Propagation::orphan);
  });
}

bool was_made_by_belay(const Object& set) {
  return std::ranges::any_of(set["metadata"]["managedFields"].items(), [](const Node& entry) {
    return entry["manager"].text() == "belay" && entry["fieldsV1"]["f:spec"].find("f:selector") != nullptr;
  });
}

// Whoever creates an object manages all its fields, and its deployer's next server-side apply would conflict.
void return_to_managers(const Rollout& rollout) {
  const auto& managers = rollout.saved.set["metadata"]["managedFields"];
  rollout.patch([&](const Object& now) {
    const bool is_due = was_made_by_belay(now) && !was_made_by_belay(rollout.saved.set) && !managers.is_empty();
    return is_due ? now.root().with("metadata", now["metadata"].with("managedFields", managers)) : now.root();
  });
}

}  // namespace

void require_growable(kube::Client& client, const Object& set, const Object& wanted) {
  for (const auto& each : read_growing_claims(client, set, wanted)) {
    const auto refusal = is_too_small(each) && !each.is_left ? query_resize_refusal(client, each) : "";
    if (!refusal.empty()) {
      refuse("{} cannot grow to {}: {}. It has to be bound, and its StorageClass ({}) needs allowVolumeExpansion.",
             title_of(each.claim), each.size.spelling(), refusal,
             each.claim["spec"]["storageClassName"].is_empty() ? "it has none"
                                                               : each.claim["spec"]["storageClassName"].text());
    }
  }
  // Admission runs before the check for an existing name, so a conflict means success. A quota still counts the old
  // StatefulSet.
  try {
    client.create(to_create(with_sizes_of(set, wanted)), {.dry_run = true});
  } catch (const kube::ApiError& error) {
    if (error.is_denial() || error.status() == 0) {
      throw;
    }
    if (!error.is_conflict() && !std::string_view(error.what()).contains("exceeded quota")) {
      refuse("{} has to be made again for its volumes to grow, and that would be refused: {}", title_of(set),
             error.what());
    }
  }
}

void await_volumes(const Rollout& rollout, bool restarts_follow) {
  HealthGoal goal{.needs_quiet = false, .is_midway = restarts_follow};
  const auto replicas = std::min(replicas_of(rollout.read()), replicas_of(rollout.saved.set));
  for (const auto& each : read_growing_claims(rollout.run.client, rollout.saved.set, rollout.wanted())) {
    if (!each.is_left && replica_index(rollout.saved.set, each.pod) < replicas) {
      goal.objects.push_back(each.claim);
    }
  }
  await(rollout.run.client, rollout.live, goal, rollout.run.options.wait);
}

void grow_volumes(const Rollout& rollout) {
  const auto is_the_old_one = [&](const std::optional<Object>& set) {
    return set && (*set)["metadata"]["uid"] == rollout.saved.set["metadata"]["uid"];
  };
  if (const auto now = rollout.find(); is_the_old_one(now) && !is_being_deleted(*now)) {
    grow_claims(rollout);
    await_volumes(rollout, rollout.steps.rolls);
    disown_claims(rollout);
    delete_leaving_pods(rollout);
  }
  rollout.await_until([&] { return is_the_old_one(rollout.find()) ? "is being deleted, without its pods" : ""; });
  if (!rollout.find()) {
    rollout.run.say("creating {} again, with the larger PVC templates", rollout.title());
    rollout.run.before_write();
    rollout.run.client.create(to_create(with_sizes_of(rollout.saved.set, rollout.wanted())));
  }
  return_to_managers(rollout);
}

}  // namespace belay::apply
