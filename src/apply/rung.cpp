#include "apply/rung.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "apply/preflight.hpp"
#include "apply/statefulset/rollout.hpp"
#include "base/text.hpp"
#include "k8s/crd/crd.hpp"

namespace belay::apply {
namespace {

// The edits of one datastore and its parts.
struct DatastoreEdits {
  Object datastore;
  std::vector<ObjectEdit> edits;
};

class RungRunner {
public:
  RungRunner(const RungContext& ascent, const state::State& live)
      : at_(&ascent), live_(&live), goal_(goal_of(ascent.route, ascent.number, live)) {
    goal_.is_written = true;
  }

  void climb(const std::vector<ObjectEdit>& left) {
    std::vector<ObjectEdit> groundwork;
    std::vector<ObjectEdit> others;
    std::map<std::string, DatastoreEdits> moves;
    for (auto& edit : outside_releases(left, at_->releases)) {
      if (const auto* datastore = datastore_of(edit.object(), *live_)) {
        const auto& object = *datastore->object;
        moves.try_emplace(title_of(object), DatastoreEdits{object}).first->second.edits.push_back(std::move(edit));
      } else {
        (is_prerequisite(edit.object()) ? groundwork : others).push_back(std::move(edit));
      }
    }
    lay(groundwork);
    for (const auto& release : at_->releases) {
      upgrade(release, left);
    }
    for (const auto& edit : others) {
      write(edit);
    }
    move_in_batches(chosen(moves));
    if (passed_over_ > 0) {
      halt(ApplyResult::Kind::paused, "Rung {} is done for what --selector picks, and has {} to go.", at_->number,
           count_of(passed_over_, "datastore"));
    }
    await(at_->client, *live_, goal_, at_->request.pace);
  }

private:
  void lay(const std::vector<ObjectEdit>& groundwork) {
    Goal established{.needs_quiet = false};
    for (const auto& edit : groundwork) {
      write(edit);
      if (is_crd(*edit.after)) {
        established.objects.push_back(*edit.after);
      }
    }
    if (!established.objects.empty()) {
      await(at_->client, *live_, established, at_->request.pace);
    }
  }

  void upgrade(const HelmRelease& release, const std::vector<ObjectEdit>& left) {
    const bool has_work = std::ranges::any_of(left, [&](const ObjectEdit& edit) {
      const auto* object = live_->inventory().find(edit.object().id());
      return edit.after ? release.holds(*edit.after) : release.owns(*object);
    });
    std::vector<StatefulSetRollout> sets;
    for (const auto& edit : left) {
      if (chores_of(at_->route, edit).any() && release.holds(*edit.after)) {
        sets.emplace_back(*at_, *live_, edit).prepare();
      }
    }
    if (release.needs_upgrade(at_->client, has_work)) {
      std::ranges::for_each(sets, &StatefulSetRollout::hold_for_helm);
      at_->before_write();
      at_->request.say(fmt::format("helm upgrade {} to {} {}", release.chart().release, release.chart().name,
                                   release.chart().version));
      release.upgrade(at_->client, at_->request.pace.quiet);
    }
    for (const auto& object : release.wider_access()) {
      const auto now = at_->client.get(object.id(), object.version());
      if (!now || !satisfies((*now)["rules"], object["rules"])) {
        at_->before_write();
        at_->request.say(fmt::format("widening {} for the newer operator", title_of(object)));
        release.apply_as_helm(at_->client, object);
      }
    }
    std::ranges::for_each(sets, &StatefulSetRollout::take_over);
    std::ranges::for_each(sets, &StatefulSetRollout::finish);
  }

  // A controller that writes a status makes a conflict, so it reads again; a changed spec ends the climb.
  void write(const ObjectEdit& edit) {
    const auto& wanted = *edit.after;
    const auto* judged = live_->inventory().find(wanted.id());
    at_->request.say(fmt::format("{} {}", judged ? "patching" : "creating", title_of(wanted)));
    for (int tries = 1;; ++tries) {
      const auto now = at_->client.get(wanted.id(), wanted.version());
      if (now && tries > 1 && has_landed(edit, &*now)) {
        return;
      }
      if (judged && (!now || !is_as_judged(*now, *judged))) {
        halt(ApplyResult::Kind::refused, "{} was changed while rung {} was under way.", title_of(wanted), at_->number);
      }
      try {
        at_->before_write();
        now ? at_->client.patch(*now, merge_patch(now->root(), edited(*now, edit).root())) : at_->client.create(wanted);
        return;
      } catch (const kube::ApiError& error) {
        if (!error.is_conflict() || tries == 8) {
          throw;
        }
      }
    }
  }

  void move(const ObjectEdit& edit) {
    if (!chores_of(at_->route, edit).any()) {
      write(edit);
      return;
    }
    const StatefulSetRollout set(*at_, *live_, edit);
    set.prepare();
    set.write();
    set.finish();
  }

  // Those that the selector picks, the canary first.
  std::vector<DatastoreEdits> chosen(const std::map<std::string, DatastoreEdits>& moves) {
    const auto& request = at_->request;
    std::set<ObjectId> listed;
    std::set<std::string> picked;
    std::vector<DatastoreEdits> list;
    for (const auto& [title, move] : moves) {
      const auto& object = move.datastore;
      if (!request.selector.empty() && listed.insert({object.group(), object.kind(), object.ns()}).second) {
        for (const auto& each : at_->client.list(at_->client.resource(object.group(), object.kind()), object.ns(),
                                                 {.labels = request.selector})) {
          picked.insert(title_of(each));
        }
      }
      if (request.selector.empty() || picked.contains(title)) {
        list.push_back(move);
      }
    }
    passed_over_ = moves.size() - list.size();
    std::ranges::stable_partition(list, [&](const DatastoreEdits& move) {
      return move.datastore.name() == request.canary || move.datastore.display_name() == request.canary;
    });
    return list;
  }

  // The last batch is left to the rung's own gate.
  void move_in_batches(std::span<const DatastoreEdits> moves) {
    for (std::size_t size = 1; !moves.empty(); size = at_->request.batch) {
      Goal goal{.is_written = true};
      for (const auto& shift : moves.first(std::min(size, moves.size()))) {
        goal.objects.push_back(shift.datastore);
        for (const auto& edit : shift.edits) {
          move(edit);
          goal.edits.push_back(edit);
        }
      }
      moves = moves.subspan(goal.objects.size());
      if (!moves.empty() || passed_over_ > 0) {
        await(at_->client, *live_, goal, at_->request.pace);
      }
    }
  }

  const RungContext* at_;
  const state::State* live_;
  Goal goal_;
  std::size_t passed_over_ = 0;
};

// Nothing more is disturbed until what the rung reaches is healthy, and what an earlier run began has settled.
void await_healthy(const RungContext& ascent, const state::State& live, std::span<const ObjectEdit> left) {
  const auto edits = ascent.route.edits_of(ascent.number);
  const auto moves = [&](const ObjectEdit& edit) { return datastore_of(edit.object(), live) != nullptr; };
  const bool has_begun = std::ranges::count_if(edits, moves) > std::ranges::count_if(left, moves);
  if (ascent.request.starts_unsettled) {
    return;
  }
  Goal healthy{.objects = datastores_reached(ascent.route, ascent.number, live), .needs_quiet = has_begun};
  // A StatefulSet that is half-way has the gates of its own steps.
  for (const auto& edit : left) {
    if (is_under_way(ascent.client, ascent.route, edit)) {
      std::erase_if(healthy.objects, [&](const Object& object) { return object.id() == edit.object().id(); });
    }
  }
  try {
    await(ascent.client, live, healthy, ascent.request.pace);
  } catch (ApplyStopped& halted) {
    halted.outcome.message = fmt::format(
        "Rung {} goes on only from a healthy state. {} If the rung is the cure, pass "
        "--allow-unsettled.",
        ascent.number, halted.outcome.message);
    throw;
  }
}

}  // namespace

std::vector<ObjectEdit> edits_left(const LoadedPlan& route, std::size_t number, const Inventory& live) {
  auto edits = route.edits_of(number);
  std::erase_if(edits, [&](const ObjectEdit& edit) { return is_applied(route, edit, live.find(edit.object().id())); });
  return edits;
}

std::vector<ObjectEdit> outside_releases(std::vector<ObjectEdit> edits, std::span<const HelmRelease> releases) {
  std::erase_if(edits, [&](const ObjectEdit& edit) {
    return !edit.after ||
           std::ranges::any_of(releases, [&](const HelmRelease& each) { return each.holds(*edit.after); });
  });
  return edits;
}

void climb_rung(const RungContext& ascent, Preconditions& consent) {
  const auto& [client, route, request, number, releases, before_write, note] = ascent;
  auto live = read_live(client, route, request.source);
  auto left = edits_left(route, number, live.inventory());
  const auto writes = [&] {
    return std::ranges::any_of(left, [](const ObjectEdit& edit) { return edit.after.has_value(); });
  };
  if (writes()) {
    consent.require_gates(number, live);
    consent.require_backups(number, live);
    await_healthy(ascent, live, left);
    // Each of those may have taken long.
    live = read_live(client, route, request.source);
    left = edits_left(route, number, live.inventory());
  }
  if (const auto mismatch = mismatch_at(route, number, live.inventory()); !mismatch.empty()) {
    halt(ApplyResult::Kind::refused, "The plan is stale: {}. Plan again from the cluster.", mismatch);
  }
  if (writes()) {
    require_writable(route, left, releases, live);
    consent.carry_over(require_same_verdict(route, number, left, live, consent.known()));
  }
  before_write();
  RungRunner(ascent, live).climb(left);
}

}  // namespace belay::apply
