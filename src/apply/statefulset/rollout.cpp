#include "apply/statefulset/rollout.hpp"

#include <algorithm>

#include "apply/preflight.hpp"
#include "base/lists.hpp"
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

StatefulSetCheckpoint read_or_write_checkpoint(ApplyContext& run, const state::State& live, const ObjectEdit& edit) {
  auto earlier = read_checkpoint(run.client, *edit.after);
  if (earlier && earlier->ladder_id == run.ladder.id() && earlier->rung == run.number) {
    return std::move(*earlier);
  }
  const auto now = run.client.get(edit.after->id(), "v1");
  const auto* judged = live.inventory().find(edit.after->id());
  require_unchanged(now, judged ? *judged : *edit.after, run.number);
  run.say("saving {} in the Secret {}", title_of(*now), checkpoint_name(*now));
  run.before_write();
  return write_checkpoint(run.client, run.ladder, run.number, *now, earlier);
}

// Only the server knows which of the fields that an edit removes come back as defaults.
bool query_has_edit(const Rollout& rollout) {
  const auto now = rollout.read();
  const auto patch = merge_patch(now.root(), edited(now, rollout.edit).root());
  if (first_unmet(rollout.edit, now) || !patch.without("spec").is_empty()) {
    return false;
  }
  const auto unconditional = now.with_root(erase(now.root(), Path::parse("metadata.resourceVersion")));
  return patch.is_empty() || rollout.run.client.patch(unconditional, patch, {.dry_run = true})["spec"] == now["spec"];
}

// Gives up the fields that belay changed temporarily, so that Helm can change them without a conflict.
Node without_belay_as_manager(const Object& set) {
  const auto others = filtered(set["metadata"]["managedFields"].items(),
                               [](const Node& entry) { return entry["manager"].text() != "belay"; });
  return others.empty() ? set.root()
                        : with_value(set.root(), Path::parse("metadata.managedFields"), Node::list(others));
}

}  // namespace

Rollout begin_rollout(ApplyContext& run, const state::State& live, const ObjectEdit& edit) {
  Rollout rollout{run, live, edit, read_or_write_checkpoint(run, live, edit)};
  if (rollout.steps.grows) {
    grow_volumes(rollout);
  }
  // An interrupted ladder may have left whenDeleted at Retain. Restore the user's value.

  if (const auto& own = rollout.saved.settings[retention_policy]["whenDeleted"];
      own != rollout.saved.set["spec"][retention_policy]["whenDeleted"] &&
      own == rollout.wanted()["spec"][retention_policy]["whenDeleted"]) {
    rollout.set_field(retention_policy, rollout.read()["spec"][retention_policy].with("whenDeleted", own));
  }
  if (rollout.steps.shrinks) {
    scale_down(rollout);
  }
  return rollout;
}

// Helm resets the strategy's type if the chart sets it, but keeps a partition that the chart does not set.
void pause_for_helm(const Rollout& rollout) {
  const auto& charted = strategy_of(*rollout.edit.after);
  if (rollout.steps.rolls && is_on_delete(charted)) {
    rollout.set_field("updateStrategy", on_delete());
  } else if (rollout.steps.rolls && charted["rollingUpdate"]["partition"].is_null()) {
    const auto now = rollout.read();
    rollout.set_field("updateStrategy", rolling_from(strategy_of(now), replicas_of(now)));
  } else if (rollout.steps.rolls) {
    rollout.run.note(
        "The chart sets the partition of {}, so Kubernetes restarts its highest ordinal at once, even if that leads.",
        rollout.title());
  }
  rollout.patch(without_belay_as_manager);
}

void switch_to_on_delete(const Rollout& rollout) {
  if (rollout.steps.rolls && !read_outdated_pods(rollout).empty()) {
    rollout.set_field("updateStrategy", on_delete());
  }
}

void roll_out(ApplyContext& run, const state::State& live, const ObjectEdit& edit) {
  const auto rollout = begin_rollout(run, live, edit);
  const auto with_edit = [&](const Object& now) {
    const auto root = edited(now, edit).root();
    return rollout.steps.rolls ? with_value(root, Path::parse("spec.updateStrategy"), on_delete()) : root;
  };
  if (query_has_edit(rollout)) {
    switch_to_on_delete(rollout);
  } else if (rollout.patch(with_edit)) {
    run.say("patched {}", rollout.title());
  }
  finish_rollout(rollout);
}

void finish_rollout(const Rollout& rollout) {
  const auto wanted = rollout.wanted();
  if (rollout.steps.rolls) {
    restart_members(rollout);
    const auto& own = strategy_of(wanted);
    rollout.set_field("updateStrategy", is_on_delete(own) ? on_delete() : own);
  }
  if (rollout.steps.grows) {
    await_volumes(rollout, false);
  }
  if (release_deploying(wanted, rollout.run.releases())) {
    rollout.patch(without_belay_as_manager);
  }
  rollout.run.before_write();
  rollout.run.client.remove(rollout.saved.record);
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
    refuse("Another ladder has left the roll of {} unfinished. Finish it first: belay apply {}", title_of(*now),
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
    if (!set || (*set)["spec"][retention_policy]["whenScaled"].text() == "Delete") {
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
