#include "apply/statefulset/rollout.hpp"

#include <algorithm>

#include "apply/preflight.hpp"
#include "base/text.hpp"

namespace belay::apply {
namespace {

const Node& strategy_of(const Object& set) { return set["spec"]["updateStrategy"]; }
bool is_on_delete(const Node& strategy) { return strategy["type"].text() == "OnDelete"; }
Node on_delete() { return Node::map({{"type", "OnDelete"}}); }

Node rolling_from(const Node& strategy, std::int64_t partition) {
  return strategy.with("type", "RollingUpdate")
      .with("rollingUpdate", strategy["rollingUpdate"].with("partition", partition));
}

StatefulSetCheckpoint saved_for(const RungContext& at, const state::State& live, const ObjectEdit& edit) {
  auto earlier = find_saved(at.client, *edit.after);
  if (earlier && earlier->ladder == at.route.id() && earlier->rung == at.number) {
    return std::move(*earlier);
  }
  const auto now = at.client.get(edit.after->id(), "v1");
  if (!now || !is_as_judged(*now, *live.inventory().find(now->id()))) {
    halt(ApplyResult::Kind::refused, "{} was changed while rung {} was under way.", title_of(*edit.after), at.number);
  }
  at.request.say(fmt::format("saving {} in the ConfigMap {}", title_of(*now), record_name_of(*now)));
  at.before_write();
  return save(at.client, at.route, at.number, *now, earlier);
}

// Only the server knows which of the fields that an edit removes come back as defaults.
bool has_edit(const RolloutContext& site) {
  const auto now = site.read();
  const auto patch = merge_patch(now.root(), edited(now, site.edit).root());
  if (first_unmet(site.edit, now) || !patch.without("spec").is_empty()) {
    return false;
  }
  const auto unconditional = now.with_root(erase(now.root(), Path::parse("metadata.resourceVersion")));
  return patch.is_empty() || site.at.client.patch(unconditional, patch, {.dry_run = true})["spec"] == now["spec"];
}

// What belay wrote for a time is Helm's to change again.
Node without_belay_as_manager(const Object& set) {
  std::vector<Node> others;
  std::ranges::copy_if(set["metadata"]["managedFields"].items(), std::back_inserter(others),
                       [](const Node& entry) { return entry["manager"].text() != "belay"; });
  return others.empty() ? set.root()
                        : set.root().with("metadata", set["metadata"].with("managedFields", Node::take_list(others)));
}

}  // namespace

StatefulSetRollout::StatefulSetRollout(const RungContext& ascent, const state::State& live, const ObjectEdit& edit)
    : site_{ascent, live, edit, saved_for(ascent, live, edit)}, chores_(chores_of(ascent.route, edit)) {}

void StatefulSetRollout::prepare() const {
  if (chores_.grows) {
    grow_volumes(site_, chores_.rolls);
  }
  // Another ladder may have stopped with the policy switched off.
  const auto* policy = "persistentVolumeClaimRetentionPolicy";
  if (const auto& own = site_.saved.settings[policy]["whenDeleted"];
      own != site_.saved.set["spec"][policy]["whenDeleted"] && own == site_.wanted()["spec"][policy]["whenDeleted"]) {
    site_.set_field(policy, site_.read()["spec"][policy].with("whenDeleted", own));
  }
  if (chores_.shrinks) {
    scale_down(site_);
  }
}

// Helm puts back a type that its chart states, but leaves a partition that it does not.
void StatefulSetRollout::hold_for_helm() const {
  const auto& charted = strategy_of(*site_.edit.after);
  if (chores_.rolls && is_on_delete(charted)) {
    site_.set_field("updateStrategy", on_delete());
  } else if (chores_.rolls && charted["rollingUpdate"]["partition"].is_null()) {
    const auto now = site_.read();
    site_.set_field("updateStrategy", rolling_from(strategy_of(now), replicas_of(now)));
  } else if (chores_.rolls) {
    site_.at.note(fmt::format(
        "The chart sets the partition of {}, so Kubernetes restarts its highest ordinal at once, even if that leads.",
        site_.title()));
  }
  site_.amend(without_belay_as_manager);
}

void StatefulSetRollout::take_over() const {
  if (chores_.rolls && !pods_to_replace(site_).empty()) {
    site_.set_field("updateStrategy", on_delete());
  }
}

void StatefulSetRollout::write() const {
  if (has_edit(site_)) {
    take_over();
    return;
  }
  const auto with_edit = [&](const Object& now) {
    const auto root = edited(now, site_.edit).root();
    return chores_.rolls ? with_value(root, Path::parse("spec.updateStrategy"), on_delete()) : root;
  };
  if (site_.amend(with_edit)) {
    site_.at.request.say(fmt::format("patched {}", site_.title()));
  }
}

void StatefulSetRollout::finish() const {
  const auto wanted = site_.wanted();
  if (chores_.rolls) {
    restart_members(site_);
    const auto& own = strategy_of(wanted);
    site_.set_field("updateStrategy", is_on_delete(own) ? on_delete() : own);
  }
  if (chores_.grows) {
    await_volumes(site_, false);
  }
  if (std::ranges::any_of(site_.at.releases, [&](const HelmRelease& release) { return release.holds(wanted); })) {
    site_.amend(without_belay_as_manager);
  }
  site_.at.before_write();
  site_.at.client.remove(site_.saved.record);
}

void require_chores_doable(kube::Client& client, const LoadedPlan& route, const ObjectEdit& edit) {
  const auto chores = chores_of(route, edit);
  if (!chores.any()) {
    return;
  }
  const auto ns = edit.after->ns();
  const auto need = [&](std::string_view verb, std::string_view group, std::string_view kind, std::string_view name) {
    require_right(client, edit.rung, verb, client.resource(group, kind), {ns, name});
  };
  need("patch", "apps", "StatefulSet", edit.after->name());
  need("create", "", "ConfigMap", "");
  need("delete", "", "ConfigMap", record_name_of(*edit.after));
  if (chores.rolls) {
    need("delete", "", "Pod", "");
  }
  if (chores.grows) {
    need("patch", "", "PersistentVolumeClaim", "");
    need("delete", "apps", "StatefulSet", edit.after->name());
    need("create", "apps", "StatefulSet", "");
  }
  const auto now = client.get(edit.after->id(), "v1");
  const auto saved = find_saved(client, *edit.after);
  if (saved && saved->ladder != route.id() && now && !chores.rolls &&
      strategy_of(saved->restored(*now)) != strategy_of(*now)) {
    halt(ApplyResult::Kind::refused,
         "Another ladder has left the roll of {} unfinished. Finish it first: belay apply {}", title_of(*now),
         shell_quote(saved->folder));
  }
  if (chores.grows && now && (*now)["metadata"]["deletionTimestamp"].is_null()) {
    require_growable(client, *now, edited(*now, edit));
  }
}

bool is_under_way(kube::Client& client, const LoadedPlan& route, const ObjectEdit& edit) {
  const auto saved = chores_of(route, edit).any() ? find_saved(client, *edit.after) : std::nullopt;
  return saved && saved->ladder == route.id();
}

std::vector<std::string> notes_on_unfinished(kube::Client& client, const LoadedPlan& route, std::size_t number) {
  std::vector<std::string> notes;
  for (const auto& edit : route.edits_of(number)) {
    const auto saved = chores_of(route, edit).any() ? find_saved(client, *edit.after) : std::nullopt;
    if (!saved) {
      continue;
    }
    const auto now = client.get(saved->set.id(), "v1");
    const auto* standing = "is not finished";
    if (!now) {
      standing = "is deleted, and its pods run on without it";
    } else if (strategy_of(*now) != strategy_of(saved->restored(*now))) {
      standing = "is kept from rolling on by its update strategy";
    }
    notes.push_back(fmt::format("{} {}. The ConfigMap {} has it as it was, and belay apply {} finishes it.",
                                title_of(saved->set), standing, saved->record.name(), shell_quote(saved->folder)));
  }
  return notes;
}

std::vector<std::string> notes_on_claims_left(kube::Client& client, const LoadedPlan& route) {
  std::vector<std::string> notes;
  for (const auto& [id, history] : route.histories) {
    const bool shrinks =
        std::ranges::any_of(history.edits, [&](const ObjectEdit& edit) { return chores_of(route, edit).shrinks; });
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
          title_of(*set), count_of(names.size(), "claim"), shell_quote(id.ns), join(names, " ")));
    }
  }
  return notes;
}

}  // namespace belay::apply
