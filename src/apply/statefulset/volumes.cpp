#include <algorithm>

#include "apply/statefulset/context.hpp"
#include "k8s/live.hpp"
#include "kube/conflict.hpp"

namespace belay::apply {
namespace {

constexpr std::string_view retention_policy = "persistentVolumeClaimRetentionPolicy";

Node request_of_size(const Node& size) { return with_value({}, Path::parse("spec.resources.requests.storage"), size); }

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
    client.patch(each.claim.with_root(unconditional), request_of_size(each.size), {.dry_run = true});
    return {};
  } catch (const kube::ApiError& error) {
    if (error.is_denial() || (error.status() != 403 && error.status() != 422)) {
      throw;
    }
    return error.what();
  }
}

Object to_create(const Object& set) { return set.with_root(without_server_fields(set.root())); }

void grow_claims(const RolloutContext& context) {
  for (const auto& each : read_growing_claims(context.rung.client, context.saved.set, context.wanted())) {
    if (!is_too_small(each)) {
      continue;
    }
    // A scale-up would reuse a leftover claim at its old size, so grow that too if possible.
    if (const auto refusal = each.is_left ? query_resize_refusal(context.rung.client, each) : ""; !refusal.empty()) {
      context.rung.note(fmt::format("{} has no pod, and stays as small as it is: {}", title_of(each.claim), refusal));
      continue;
    }
    context.rung.options.say(fmt::format("growing {} to {}", title_of(each.claim), each.size.spelling()));
    context.patch(each.claim, [&](const Object& now) {
      return with_value(now.root(), Path::parse("spec.resources.requests.storage"), each.size);
    });
  }
}

// Removes the claims' owner references first, so that their survival does not depend on a race between the garbage
// collector and the StatefulSet controller.
void disown_claims(const RolloutContext& context) {
  const auto& set = context.saved.set;
  context.set_field(retention_policy, set["spec"][retention_policy].with("whenDeleted", "Retain"));
  context.await_observed();
  for (const auto& each : claims_of(set, list_claims(context.rung.client, set.ns()))) {
    context.patch(each.claim, [&](const Object& now) {
      std::vector<Node> owners;
      const auto all = now["metadata"]["ownerReferences"].items();
      std::ranges::copy_if(all, std::back_inserter(owners),
                           [&](const Node& owner) { return owner["uid"] != set["metadata"]["uid"]; });
      return owners.size() == all.size()
                 ? now.root()
                 : now.root().with("metadata", now["metadata"].with("ownerReferences", Node::take_list(owners)));
    });
  }
}

void delete_leaving_pods(const RolloutContext& context) {
  const auto written = [&](const Object& set) { return to_create(context.saved.restored(set)).root(); };
  context.rung.options.say(fmt::format("deleting {}, and leaving its pods running", context.title()));
  kube::retry_on_conflict([&] {
    const auto now = context.read();
    if (written(now) != written(context.saved.set)) {
      stop(ApplyResult::Kind::refused, "{} was changed while rung {} was in progress. Plan again from the cluster.",
           context.title(), context.rung.number);
    }
    context.rung.before_write();
    context.rung.client.remove(now, kube::Propagation::orphan);
  });
}

bool was_made_by_belay(const Object& set) {
  return std::ranges::any_of(set["metadata"]["managedFields"].items(), [](const Node& entry) {
    return entry["manager"].text() == "belay" && entry["fieldsV1"]["f:spec"].find("f:selector") != nullptr;
  });
}

// Whoever creates an object manages all its fields, and its deployer's next server-side apply would conflict.
void return_to_managers(const RolloutContext& context) {
  const auto& managers = context.saved.set["metadata"]["managedFields"];
  context.patch([&](const Object& now) {
    const bool is_due = was_made_by_belay(now) && !was_made_by_belay(context.saved.set) && !managers.is_empty();
    return is_due ? now.root().with("metadata", now["metadata"].with("managedFields", managers)) : now.root();
  });
}

}  // namespace

void require_growable(kube::Client& client, const Object& set, const Object& wanted) {
  for (const auto& each : read_growing_claims(client, set, wanted)) {
    const auto refusal = is_too_small(each) && !each.is_left ? query_resize_refusal(client, each) : "";
    if (!refusal.empty()) {
      stop(ApplyResult::Kind::refused,
           "{} cannot grow to {}: {}. It has to be bound, and its StorageClass ({}) needs allowVolumeExpansion.",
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
      stop(ApplyResult::Kind::refused, "{} has to be made again for its volumes to grow, and that would be refused: {}",
           title_of(set), error.what());
    }
  }
}

void await_volumes(const RolloutContext& context, bool restarts_follow) {
  HealthGoal goal{.needs_quiet = false, .is_midway = restarts_follow};
  const auto replicas = std::min(replicas_of(context.read()), replicas_of(context.saved.set));
  for (const auto& each : read_growing_claims(context.rung.client, context.saved.set, context.wanted())) {
    if (!each.is_left && replica_index(context.saved.set, each.pod) < replicas) {
      goal.objects.push_back(each.claim);
    }
  }
  await(context.rung.client, context.live, goal, context.rung.options.wait);
}

void grow_volumes(const RolloutContext& context, bool restarts_follow) {
  const auto is_the_old_one = [&](const std::optional<Object>& set) {
    return set && (*set)["metadata"]["uid"] == context.saved.set["metadata"]["uid"];
  };
  if (const auto now = context.find(); is_the_old_one(now) && !is_being_deleted(*now)) {
    grow_claims(context);
    await_volumes(context, restarts_follow);
    disown_claims(context);
    delete_leaving_pods(context);
  }
  context.await_until([&] { return is_the_old_one(context.find()) ? "is being deleted, without its pods" : ""; });
  if (!context.find()) {
    context.rung.options.say(fmt::format("creating {} again, with the larger PVC templates", context.title()));
    context.rung.before_write();
    context.rung.client.create(to_create(with_sizes_of(context.saved.set, context.wanted())));
  }
  return_to_managers(context);
}

}  // namespace belay::apply
