#include "apply/rung.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "apply/preflight.hpp"
#include "apply/statefulset/rollout.hpp"
#include "base/text.hpp"
#include "k8s/crd/crd.hpp"
#include "k8s/live.hpp"
#include "kube/conflict.hpp"

namespace belay::apply {
namespace {

// The edits of one datastore and its parts.
struct DatastoreEdits {
  Object datastore;
  std::vector<ObjectEdit> edits;
};

class RungRunner {
public:
  RungRunner(const RungContext& rung, const state::State& live)
      : rung_(&rung), live_(&live), goal_(health_goal(rung.ladder, rung.number, live)) {
    goal_.is_written = true;
  }

  void run(const std::vector<ObjectEdit>& left) {
    std::vector<ObjectEdit> prerequisites;
    std::vector<ObjectEdit> others;
    std::map<std::string, DatastoreEdits> moves;
    for (auto& edit : outside_releases(left, rung_->releases)) {
      if (const auto* datastore = datastore_of(edit.object(), *live_)) {
        const auto& object = *datastore->object;
        moves.try_emplace(title_of(object), DatastoreEdits{object}).first->second.edits.push_back(std::move(edit));
      } else if (is_prerequisite(edit.object())) {
        prerequisites.push_back(std::move(edit));
      } else {
        others.push_back(std::move(edit));
      }
    }
    write_prerequisites(prerequisites);
    for (const auto& release : rung_->releases) {
      upgrade(release, left);
    }
    for (const auto& edit : others) {
      write(edit);
    }
    move_in_batches(read_selected(moves));
    if (unselected_ > 0) {
      stop(ApplyResult::Kind::paused, "Rung {} is done for what --selector picks, and has {} to go.", rung_->number,
           count_of(unselected_, "datastore"));
    }
    await(rung_->client, *live_, goal_, rung_->options.wait);
  }

private:
  void write_prerequisites(const std::vector<ObjectEdit>& prerequisites) {
    HealthGoal established{.needs_quiet = false};
    for (const auto& edit : prerequisites) {
      write(edit);
      if (is_crd(*edit.after)) {
        established.objects.push_back(*edit.after);
      }
    }
    if (!established.objects.empty()) {
      await(rung_->client, *live_, established, rung_->options.wait);
    }
  }

  void upgrade(const HelmRelease& release, const std::vector<ObjectEdit>& left) {
    const bool has_work = std::ranges::any_of(left, [&](const ObjectEdit& edit) {
      const auto* object = live_->inventory().find(edit.object().id());
      return edit.after ? release.deploys(*edit.after) : release.owns(*object);
    });
    std::vector<StatefulSetRollout> sets;
    for (const auto& edit : left) {
      if (rollout_steps(rung_->ladder, edit).any() && release.deploys(*edit.after)) {
        sets.emplace_back(*rung_, *live_, edit).prepare();
      }
    }
    if (release.needs_upgrade(rung_->client, has_work)) {
      std::ranges::for_each(sets, &StatefulSetRollout::pause_for_helm);
      rung_->before_write();
      rung_->options.say(fmt::format("helm upgrade {} to {} {}", release.chart().release, release.chart().name,
                                     release.chart().version));
      release.upgrade(rung_->client, rung_->options.wait.quiet);
    }
    for (const auto& object : release.widened_rbac()) {
      const auto now = rung_->client.get(object.id(), object.version());
      if (!now || !satisfies((*now)["rules"], object["rules"])) {
        rung_->before_write();
        rung_->options.say(fmt::format("widening {} for the newer operator", title_of(object)));
        release.apply_as_helm(rung_->client, object);
      }
    }
    std::ranges::for_each(sets, &StatefulSetRollout::switch_to_on_delete);
    std::ranges::for_each(sets, &StatefulSetRollout::finish);
  }

  // Stops if someone has changed the spec since it was judged.
  void write(const ObjectEdit& edit) {
    const auto& wanted = *edit.after;
    const auto* judged = live_->inventory().find(wanted.id());
    rung_->options.say(fmt::format("{} {}", judged ? "patching" : "creating", title_of(wanted)));
    bool is_retry = false;
    kube::retry_on_conflict([&] {
      const auto now = rung_->client.get(wanted.id(), wanted.version());
      if (std::exchange(is_retry, true) && now && is_written_to(edit, &*now)) {
        return;
      }
      if (judged && (!now || !is_unchanged_since(*now, *judged))) {
        stop(ApplyResult::Kind::refused, "{} was changed while rung {} was in progress.", title_of(wanted),
             rung_->number);
      }
      rung_->before_write();
      if (now) {
        rung_->client.patch(*now, merge_patch(now->root(), edited(*now, edit).root()));
      } else {
        rung_->client.create(wanted);
      }
    });
  }

  void move(const ObjectEdit& edit) {
    if (!rollout_steps(rung_->ladder, edit).any()) {
      write(edit);
      return;
    }
    const StatefulSetRollout set(*rung_, *live_, edit);
    set.prepare();
    set.write();
    set.finish();
  }

  // Those that the selector picks, the canary first.
  std::vector<DatastoreEdits> read_selected(const std::map<std::string, DatastoreEdits>& moves) {
    const auto& options = rung_->options;
    std::set<ObjectId> listed;
    std::set<std::string> picked;
    std::vector<DatastoreEdits> list;
    for (const auto& [title, move] : moves) {
      const auto& object = move.datastore;
      if (!options.selector.empty() && listed.insert({object.group(), object.kind(), object.ns()}).second) {
        for (const auto& each : rung_->client.list(rung_->client.resource(object.group(), object.kind()), object.ns(),
                                                   {.labels = options.selector})) {
          picked.insert(title_of(each));
        }
      }
      if (options.selector.empty() || picked.contains(title)) {
        list.push_back(move);
      }
    }
    unselected_ = moves.size() - list.size();
    std::ranges::stable_partition(list, [&](const DatastoreEdits& move) {
      return move.datastore.name() == options.canary || move.datastore.display_name() == options.canary;
    });
    return list;
  }

  // The last batch needs no wait here: the health gate of the whole rung follows.
  void move_in_batches(std::span<const DatastoreEdits> moves) {
    for (std::size_t size = 1; !moves.empty(); size = rung_->options.batch) {
      HealthGoal goal{.is_written = true};
      for (const auto& each : moves.first(std::min(size, moves.size()))) {
        goal.objects.push_back(each.datastore);
        for (const auto& edit : each.edits) {
          move(edit);
          goal.edits.push_back(edit);
        }
      }
      moves = moves.subspan(goal.objects.size());
      if (!moves.empty() || unselected_ > 0) {
        await(rung_->client, *live_, goal, rung_->options.wait);
      }
    }
  }

  const RungContext* rung_;
  const state::State* live_;
  HealthGoal goal_;
  std::size_t unselected_ = 0;
};

// Waits until the datastores that the rung affects are healthy, and what an earlier run began has settled.
void await_healthy(const RungContext& rung, const state::State& live, std::span<const ObjectEdit> left) {
  const auto edits = rung.ladder.edits_of(rung.number);
  const auto moves = [&](const ObjectEdit& edit) { return datastore_of(edit.object(), live) != nullptr; };
  const bool has_begun = std::ranges::count_if(edits, moves) > std::ranges::count_if(left, moves);
  if (rung.options.allows_unsettled) {
    return;
  }
  HealthGoal healthy{.objects = affected_datastores(rung.ladder, rung.number, live),
                     .needs_quiet = has_begun,
                     .needs_operator = std::ranges::any_of(left, moves)};
  // A StatefulSet in the middle of a rollout is checked by the rollout's own steps.
  for (const auto& edit : left) {
    if (query_is_under_way(rung.client, rung.ladder, edit)) {
      std::erase_if(healthy.objects, [&](const Object& object) { return object.id() == edit.object().id(); });
    }
  }
  try {
    await(rung.client, live, healthy, rung.options.wait);
  } catch (ApplyStopped& stopped) {
    stopped.result.message = fmt::format(
        "Rung {} goes on only from a healthy state. {} If this rung is meant to fix that, pass "
        "--allow-unsettled.",
        rung.number, stopped.result.message);
    throw;
  }
}

}  // namespace

std::vector<ObjectEdit> edits_left(const LoadedPlan& ladder, std::size_t number, const Inventory& live) {
  auto edits = ladder.edits_of(number);
  std::erase_if(edits, [&](const ObjectEdit& edit) { return is_applied(ladder, edit, live.find(edit.object().id())); });
  return edits;
}

std::vector<ObjectEdit> outside_releases(std::vector<ObjectEdit> edits, std::span<const HelmRelease> releases) {
  std::erase_if(edits, [&](const ObjectEdit& edit) {
    return !edit.after ||
           std::ranges::any_of(releases, [&](const HelmRelease& each) { return each.deploys(*edit.after); });
  });
  return edits;
}

void apply_rung(const RungContext& rung, Preconditions& preconditions) {
  const auto& [client, ladder, options, number, releases, before_write, note] = rung;
  auto live = read_live(client, ladder, options.source);
  auto left = edits_left(ladder, number, live.inventory());
  const auto writes = [&] {
    return std::ranges::any_of(left, [&](const ObjectEdit& edit) {
      return edit.after || is_owned_by_any(*live.inventory().find(edit.object().id()), rung.releases);
    });
  };
  if (writes()) {
    preconditions.require_facts(number, live);
    preconditions.require_backups(number, live);
    await_healthy(rung, live, left);
    // The cluster may have changed during those waits.
    live = read_live(client, ladder, options.source);
    left = edits_left(ladder, number, live.inventory());
  }
  if (const auto mismatch = mismatch_at(ladder, number, live.inventory()); !mismatch.empty()) {
    stop(ApplyResult::Kind::refused, "The plan is stale: {}. Plan again from the cluster.", mismatch);
  }
  if (writes()) {
    require_writable(ladder, left, releases, live);
    preconditions.set_known(require_same_verdict(ladder, number, left, releases, live, preconditions.known()));
  }
  before_write();
  RungRunner(rung, live).run(left);
}

}  // namespace belay::apply
