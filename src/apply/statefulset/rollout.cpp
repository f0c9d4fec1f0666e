#include "apply/statefulset/rollout.hpp"

#include <algorithm>

#include "apply/preflight.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"

namespace belay::apply {
namespace {

const Node& strategy_of(const Object& set) { return set["spec"]["updateStrategy"]; }
bool is_on_delete(const Node& strategy) { return strategy["type"].text() == "OnDelete"; }
Node on_delete() { return Node::map({{"type", "OnDelete"}}); }

Node rolling_from(const Node& strategy, std::int64_t partition) {
  return strategy.with("type", "RollingUpdate")
      .with("rollingUpdate", strategy["rollingUpdate"].with("partition", partition));
}

StatefulSetCheckpoint read_or_write_checkpoint(const RungContext& rung, const state::State& live,
                                               const ObjectEdit& edit) {
  auto earlier = read_checkpoint(rung.client, *edit.after);
  if (earlier && earlier->ladder_id == rung.ladder.id() && earlier->rung == rung.number) {
    return std::move(*earlier);
  }
  const auto now = rung.client.get(edit.after->id(), "v1");
  if (!now || !is_unchanged_since(*now, *live.inventory().find(now->id()))) {
    stop(ApplyResult::Kind::refused, "{} was changed while rung {} was in progress.", title_of(*edit.after),
         rung.number);
  }
  rung.options.say(fmt::format("saving {} in the Secret {}", title_of(*now), checkpoint_name(*now)));
  rung.before_write();
  return write_checkpoint(rung.client, rung.ladder, rung.number, *now, earlier);
}

// Only the server knows which of the fields that an edit removes come back as defaults.
bool query_has_edit(const RolloutContext& context) {
  const auto now = context.read();
  const auto patch = merge_patch(now.root(), edited(now, context.edit).root());
  if (first_unmet(context.edit, now) || !patch.without("spec").is_empty()) {
    return false;
  }
  const auto unconditional = now.with_root(erase(now.root(), Path::parse("metadata.resourceVersion")));
  return patch.is_empty() || context.rung.client.patch(unconditional, patch, {.dry_run = true})["spec"] == now["spec"];
}

// Gives up the fields that belay changed temporarily, so that Helm can change them without a conflict.
Node without_belay_as_manager(const Object& set) {
  std::vector<Node> others;
  std::ranges::copy_if(set["metadata"]["managedFields"].items(), std::back_inserter(others),
                       [](const Node& entry) { return entry["manager"].text() != "belay"; });
  return others.empty() ? set.root()
                        : set.root().with("metadata", set["metadata"].with("managedFields", Node::take_list(others)));
}

}  // namespace

StatefulSetRollout::StatefulSetRollout(const RungContext& rung, const state::State& live, const ObjectEdit& edit)
    : context_{rung, live, edit, read_or_write_checkpoint(rung, live, edit)},
      steps_(rollout_steps(rung.ladder, edit)) {}

void StatefulSetRollout::prepare() const {
  if (steps_.grows) {
    grow_volumes(context_, steps_.rolls);
  }
  // An interrupted ladder may have left whenDeleted at Retain. Restore the user's value.
  const auto* policy = "persistentVolumeClaimRetentionPolicy";
  if (const auto& own = context_.saved.settings[policy]["whenDeleted"];
      own != context_.saved.set["spec"][policy]["whenDeleted"] &&
      own == context_.wanted()["spec"][policy]["whenDeleted"]) {
    context_.set_field(policy, context_.read()["spec"][policy].with("whenDeleted", own));
  }
  if (steps_.shrinks) {
    scale_down(context_);
  }
}

// Helm resets the strategy's type if the chart sets it, but keeps a partition that the chart does not set.
void StatefulSetRollout::pause_for_helm() const {
  const auto& charted = strategy_of(*context_.edit.after);
  if (steps_.rolls && is_on_delete(charted)) {
    context_.set_field("updateStrategy", on_delete());
  } else if (steps_.rolls && charted["rollingUpdate"]["partition"].is_null()) {
    const auto now = context_.read();
    context_.set_field("updateStrategy", rolling_from(strategy_of(now), replicas_of(now)));
  } else if (steps_.rolls) {
    context_.rung.note(fmt::format(
        "The chart sets the partition of {}, so Kubernetes restarts its highest ordinal at once, even if that leads.",
        context_.title()));
  }
  context_.patch(without_belay_as_manager);
}

void StatefulSetRollout::switch_to_on_delete() const {
  if (steps_.rolls && !read_outdated_pods(context_).empty()) {
    context_.set_field("updateStrategy", on_delete());
  }
}

void StatefulSetRollout::write() const {
  if (query_has_edit(context_)) {
    switch_to_on_delete();
    return;
  }
  const auto with_edit = [&](const Object& now) {
    const auto root = edited(now, context_.edit).root();
    return steps_.rolls ? with_value(root, Path::parse("spec.updateStrategy"), on_delete()) : root;
  };
  if (context_.patch(with_edit)) {
    context_.rung.options.say(fmt::format("patched {}", context_.title()));
  }
}

void StatefulSetRollout::finish() const {
  const auto wanted = context_.wanted();
  if (steps_.rolls) {
    restart_members(context_);
    const auto& own = strategy_of(wanted);
    context_.set_field("updateStrategy", is_on_delete(own) ? on_delete() : own);
  }
  if (steps_.grows) {
    await_volumes(context_, false);
  }
  if (std::ranges::any_of(context_.rung.releases,
                          [&](const HelmRelease& release) { return release.deploys(wanted); })) {
    context_.patch(without_belay_as_manager);
  }
  context_.rung.before_write();
  context_.rung.client.remove(context_.saved.record);
}

void require_rollout_possible(kube::Client& client, const LoadedPlan& ladder, const ObjectEdit& edit) {
  const auto steps = rollout_steps(ladder, edit);
  if (!steps.any()) {
    return;
  }
  const auto ns = edit.after->ns();
  const auto need = [&](std::string_view verb, std::string_view group, std::string_view kind, std::string_view name) {
    require_permission(client, edit.rung, verb, client.resource(group, kind), {ns, name});
  };
  need("patch", "apps", "StatefulSet", edit.after->name());
  need("create", "", "Secret", "");
  need("delete", "", "Secret", checkpoint_name(*edit.after));
  if (steps.rolls) {
    need("delete", "", "Pod", "");
  }
  if (steps.grows) {
    need("patch", "", "PersistentVolumeClaim", "");
    need("delete", "apps", "StatefulSet", edit.after->name());
    need("create", "apps", "StatefulSet", "");
  }
  const auto now = client.get(edit.after->id(), "v1");
  const auto saved = read_checkpoint(client, *edit.after);
  if (saved && saved->ladder_id != ladder.id() && now && !steps.rolls &&
      strategy_of(saved->restored(*now)) != strategy_of(*now)) {
    stop(ApplyResult::Kind::refused,
         "Another ladder has left the roll of {} unfinished. Finish it first: belay apply {}", title_of(*now),
         shell_quote(saved->folder));
  }
  if (steps.grows && now && !is_being_deleted(*now)) {
    require_growable(client, *now, edited(*now, edit));
  }
}

bool query_is_under_way(kube::Client& client, const LoadedPlan& ladder, const ObjectEdit& edit) {
  const auto saved = rollout_steps(ladder, edit).any() ? read_checkpoint(client, *edit.after) : std::nullopt;
  return saved && saved->ladder_id == ladder.id();
}

std::vector<std::string> read_unfinished_notes(kube::Client& client, const LoadedPlan& ladder, std::size_t number) {
  std::vector<std::string> notes;
  for (const auto& edit : ladder.edits_of(number)) {
    const auto saved = rollout_steps(ladder, edit).any() ? read_checkpoint(client, *edit.after) : std::nullopt;
    if (!saved) {
      continue;
    }
    const auto now = client.get(saved->set.id(), "v1");
    const auto* progress = "is not finished";
    if (!now) {
      progress = "is deleted, and its pods run on without it";
    } else if (strategy_of(*now) != strategy_of(saved->restored(*now))) {
      progress = "is kept from rolling on by its update strategy";
    }
    notes.push_back(fmt::format("{} {}. The Secret {} has it as it was, and belay apply {} finishes it.",
                                title_of(saved->set), progress, saved->record.name(), shell_quote(saved->folder)));
  }
  return notes;
}

std::vector<std::string> read_leftover_claim_notes(kube::Client& client, const LoadedPlan& ladder) {
  std::vector<std::string> notes;
  for (const auto& [id, timeline] : ladder.timelines) {
    const bool shrinks = std::ranges::any_of(
        timeline.edits, [&](const ObjectEdit& edit) { return rollout_steps(ladder, edit).shrinks; });
    const auto set = shrinks ? client.get(id, "v1") : std::nullopt;
    if (!set || (*set)["spec"]["persistentVolumeClaimRetentionPolicy"]["whenScaled"].text() == "Delete") {
      continue;
    }
    std::vector<std::string> names;
    for (const auto& each : claims_of(*set, list_claims(client, id.ns))) {
      if (each.is_left) {
        names.push_back(shell_quote(each.claim.name()));
      }
    }
    if (!names.empty()) {
      notes.push_back(fmt::format(
          "{} leaves {} behind, whose data a scale-up would use again. Once you do not need it: kubectl delete pvc -n "
          "{} {}",
          title_of(*set), count_of(names.size(), "PVC"), shell_quote(id.ns), join(names, " ")));
    }
  }
  return notes;
}

}  // namespace belay::apply
