#include "apply/rung.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "apply/preconditions.hpp"
#include "apply/preflight.hpp"
#include "apply/statefulset/rollout.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"

namespace belay::apply {
namespace {

// The edits of one datastore and its parts.
struct DatastoreEdits {
  Object datastore;
  std::vector<ObjectEdit> edits;
};

// Stops if someone has changed the spec since it was judged.
void write_edit(ApplyContext& run, const state::State& live, const ObjectEdit& edit) {
  const auto& wanted = *edit.after;
  const auto* judged = live.inventory().find(wanted.id());
  run.say("{} {}", judged ? "patching" : "creating", title_of(wanted));
  bool is_retry = false;
  kube::retry_on_conflict([&] {
    const auto now = run.client.get(wanted.id(), wanted.version());
    if (std::exchange(is_retry, true) && now && is_written_to(edit, &*now)) {
      return;
    }
    if (judged) {
      require_unchanged(now, *judged, run.number);
    }
    run.before_write();
    if (now) {
      run.client.patch(*now, merge_patch(now->root(), edited(*now, edit).root()));
    } else {
      run.client.create(wanted);
    }
  });
}

void write_prerequisites(ApplyContext& run, const state::State& live, std::span<const ObjectEdit> prerequisites) {
  HealthGoal established{.needs_quiet = false};
  for (const auto& edit : prerequisites) {
    write_edit(run, live, edit);
    if (is_crd(*edit.after)) {
      established.objects.push_back(*edit.after);
    }
  }
  if (!established.objects.empty()) {
    await(run.client, live, established, run.options.wait);
  }
}

void upgrade_release(ApplyContext& run, const state::State& live, const HelmRelease& release,
                     std::span<const ObjectEdit> left) {
  const bool has_work = std::ranges::any_of(left, [&](const ObjectEdit& edit) {
    return edit.after ? release.deploys(*edit.after) : release.owns(*live.inventory().find(edit.object().id()));
  });
  std::vector<Rollout> rollouts;
  for (const auto& edit : left) {
    if (rollout_steps(run.ladder, edit).any() && release.deploys(*edit.after)) {
      rollouts.push_back(begin_rollout(run, live, edit));
    }
  }
  if (release.needs_upgrade(run.client, has_work)) {
    std::ranges::for_each(rollouts, pause_for_helm);
    run.before_write();
    run.say("helm upgrade {} to {} {}", release.chart().release, release.chart().name, release.chart().version);
    release.upgrade(run.client, run.options.wait.quiet);
  }
  for (const auto& object : release.widened_rbac()) {
    const auto now = run.client.get(object.id(), object.version());
    if (!now || !satisfies((*now)["rules"], object["rules"])) {
      run.before_write();
      run.say("widening {} for the newer operator", title_of(object));
      release.apply_as_helm(run.client, object);
    }
  }
  std::ranges::for_each(rollouts, switch_to_on_delete);
  std::ranges::for_each(rollouts, finish_rollout);
}

// Those that the selector picks, the canary first.
std::vector<DatastoreEdits> read_selected(const ApplyContext& run, const std::map<std::string, DatastoreEdits>& moves) {
  const auto& options = run.options;
  std::set<ObjectId> listed;
  std::set<std::string> picked;
  std::vector<DatastoreEdits> list;
  for (const auto& [title, move] : moves) {
    const auto& object = move.datastore;
    if (!options.selector.empty() && listed.insert({object.group(), object.kind(), object.ns()}).second) {
      const auto resource = run.client.resource(object.group(), object.kind());
      for (const auto& each : run.client.list(resource, object.ns(), {.labels = options.selector})) {
        picked.insert(title_of(each));
      }
    }
    if (options.selector.empty() || picked.contains(title)) {
      list.push_back(move);
    }
  }
  std::ranges::stable_partition(list, [&](const auto& move) { return move.datastore.is_named(options.canary); });
  return list;
}

// Pauses after them if the selector leaves some out.
void move_in_batches(ApplyContext& run, const state::State& live, const std::map<std::string, DatastoreEdits>& all) {
  const auto selected = read_selected(run, all);
  const auto unselected = all.size() - selected.size();
  std::span moves(selected);
  for (std::size_t size = 1; !moves.empty(); size = run.options.batch) {
    HealthGoal goal{.is_written = true};
    for (const auto& each : moves.first(std::min(size, moves.size()))) {
      goal.objects.push_back(each.datastore);
      for (const auto& edit : each.edits) {
        if (rollout_steps(run.ladder, edit).any()) {
          roll_out(run, live, edit);
        } else {
          write_edit(run, live, edit);
        }
        goal.edits.push_back(edit);
      }
    }
    moves = moves.subspan(goal.objects.size());
    // The last batch needs no wait here: the health gate of the whole rung follows.
    if (!moves.empty() || unselected > 0) {
      await(run.client, live, goal, run.options.wait);
    }
  }
  if (unselected > 0) {
    pause_run("Rung {} is done for what --selector picks, and has {} to go.", run.number,
              count_of(unselected, "datastore"));
  }
}

void write_rung(ApplyContext& run, const state::State& live, const std::vector<ObjectEdit>& left) {
  std::vector<ObjectEdit> prerequisites;
  std::vector<ObjectEdit> others;
  std::map<std::string, DatastoreEdits> moves;
  for (auto& edit : outside_releases(left, run.releases())) {
    if (const auto* datastore = datastore_of(edit.object(), live)) {
      const auto& object = *datastore->object;
      moves.try_emplace(title_of(object), DatastoreEdits{object}).first->second.edits.push_back(std::move(edit));
    } else if (is_prerequisite(edit.object())) {
      prerequisites.push_back(std::move(edit));
    } else {
      others.push_back(std::move(edit));
    }
  }
  write_prerequisites(run, live, prerequisites);
  for (const auto& release : run.releases()) {
    upgrade_release(run, live, release, left);
  }
  for (const auto& edit : others) {
    write_edit(run, live, edit);
  }
  move_in_batches(run, live, moves);
}

// Waits until the datastores that the rung affects are healthy, and what an earlier run began has settled.
void await_healthy(const ApplyContext& run, const state::State& live, std::span<const ObjectEdit> left) {
  const auto edits = run.ladder.edits_of(run.number);
  const auto moves = [&](const ObjectEdit& edit) { return datastore_of(edit.object(), live) != nullptr; };
  const bool has_begun = std::ranges::count_if(edits, moves) > std::ranges::count_if(left, moves);
  if (run.options.allows_unsettled) {
    return;
  }
  HealthGoal healthy{.objects = affected_datastores(run.ladder, run.number, live),
                     .needs_quiet = has_begun,
                     .needs_operator = std::ranges::any_of(left, moves)};
  // A StatefulSet in the middle of a rollout is checked by the rollout's own steps.
  for (const auto& edit : left) {
    if (query_is_under_way(run.client, run.ladder, edit)) {
      std::erase_if(healthy.objects, [&](const Object& object) { return object.id() == edit.object().id(); });
    }
  }
  try {
    await(run.client, live, healthy, run.options.wait);
  } catch (ApplyStopped& stopped) {
    stopped.result.message = fmt::format(
        "Rung {} goes on only from a healthy state. {} If this rung is meant to fix that, pass "
        "--allow-unsettled.",
        run.number, stopped.result.message);
    throw;
  }
}

}  // namespace

std::vector<ObjectEdit> outside_releases(std::vector<ObjectEdit> edits, std::span<const HelmRelease> releases) {
  std::erase_if(edits, [&](const ObjectEdit& edit) { return !edit.after || release_deploying(*edit.after, releases); });
  return edits;
}

void apply_rung(ApplyContext& run) {
  const auto& ladder = run.ladder;
  auto live = read_live(run.client, ladder, run.options.source);
  auto left = edits_left(ladder, run.number, live.inventory());
  const auto writes = [&] {
    return std::ranges::any_of(left, [&](const ObjectEdit& edit) {
      return edit.after || is_owned_by_any(*live.inventory().find(edit.object().id()), run.releases());
    });
  };
  if (writes()) {
    require_facts(run, live);
    require_backups(run, live);
    await_healthy(run, live, left);
    // The cluster may have changed during those waits.
    live = read_live(run.client, ladder, run.options.source);
    left = edits_left(ladder, run.number, live.inventory());
  }
  require_on_rung(ladder, run.number, live.inventory());
  if (writes()) {
    require_writable(ladder, left, run.releases(), live);
    run.facts = require_same_verdict(ladder, run.number, left, run.releases(), live, run.facts);
  }
  run.before_write();
  write_rung(run, live, left);
  auto goal = health_goal(ladder, run.number, live);
  goal.is_written = true;
  await(run.client, live, goal, run.options.wait);
}

}  // namespace belay::apply
