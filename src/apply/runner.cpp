#include "apply/runner.hpp"

#include <algorithm>
#include <set>

#include "apply/preconditions.hpp"
#include "apply/preflight.hpp"
#include "apply/rung.hpp"
#include "apply/statefulset/rollout.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::apply {
namespace {

constexpr std::string_view lease_name = "belay-apply";

void check_fleet_flags(const ApplyContext& run, const state::State& live) {
  const auto is_canary = [&](const state::Datastore& each) { return each.object->is_named(run.options.canary); };
  if (!run.options.canary.empty() && std::ranges::none_of(live.datastores(), is_canary)) {
    throw Error("--canary names {}, which is no datastore of this ladder", run.options.canary);
  }
  for (const auto& releases : run.releases_by_rung) {
    for (const auto& release : releases) {
      const auto held = std::ranges::count_if(
          live.datastores(), [&](const state::Datastore& each) { return release.deploys(*each.object); });
      if ((held > 0 && !run.options.selector.empty()) || (held > 1 && !run.options.canary.empty())) {
        refuse("The Helm release {} moves as a whole, so --selector and --canary cannot pick in it.",
               release.chart().release);
      }
    }
  }
  const bool has_unnamed =
      std::ranges::any_of(run.options.databases, &std::string::empty, &dbclient::Database::datastore);
  if (has_unnamed && run.ladder.states.back()->datastores().size() > 1) {
    throw Error("the ladder has several datastores, so --probe has to name one: --probe NAME=env:VARIABLE");
  }
}

std::vector<std::string> leftover_notes(const ApplyContext& run, std::span<const ObjectEdit> edits,
                                        std::span<const HelmRelease> releases, const state::State& live) {
  std::vector<std::string> notes;
  for (const auto& edit : edits) {
    const auto* object = edit.after ? nullptr : live.inventory().find(edit.object().id());
    if (object && !is_owned_by_any(*object, releases)) {
      notes.push_back(fmt::format(
          "The release no longer has {}. It stays until you remove it: kubectl delete {}{} {}", title_of(*object),
          object->ns().empty() ? "" : fmt::format("-n {} ", shell_quote(object->ns())),
          shell_quote(run.client.resource(object->group(), object->kind()).full_name()), shell_quote(object->name())));
    }
  }
  return notes;
}

// Gives a note for each object that the ladder drops and nothing deletes.
std::vector<std::string> check_every_rung(ApplyContext& run, const state::State& live) {
  const auto& options = run.ladder.plan.options;
  auto source = run.options.source;
  source.kube_version = options.kube_version ? options.kube_version->text() : live.inventory().manifests().kube_version;
  run.releases_by_rung.resize(run.ladder.size() + 1);
  std::vector<ObjectEdit> own;
  std::vector<std::string> leftovers;
  for (auto number = run.number; number <= run.ladder.size(); ++number) {
    auto& releases = run.releases_by_rung[number];
    for (const auto& chart : run.ladder.rung(number).charts) {
      if (run.ladder.rung(number).edits_objects() && options.deployer != Deployer::kubectl) {
        releases.emplace_back(run.ladder, number, chart, source);
      }
    }
    // A later rung may set an object back to what it is now, so none of its edits count as done.
    auto edits = number == run.number ? edits_left(run.ladder, number, live.inventory()) : run.ladder.edits_of(number);
    std::erase_if(edits, [&](const ObjectEdit& edit) {
      return is_prerequisite(edit.object()) && is_applied(run.ladder, edit, live.inventory().find(edit.object().id()));
    });
    require_writable(run.ladder, edits, releases, live);
    for (const auto& release : releases) {
      release.check(run.client, number == run.number);
    }
    for (const auto& edit : edits) {
      require_rollout_possible(run.client, run.ladder, edit);
    }
    append(leftovers, leftover_notes(run, edits, releases, live));
    append(own, outside_releases(std::move(edits), releases));
  }
  check_fleet_flags(run, live);
  require_permissions(run.client, own, live.inventory());
  return leftovers;
}

// Only the next rung can be judged on the cluster as it is.
std::string dry_run(const ApplyContext& run, const state::State& live) {
  for (auto number = run.number; number <= run.ladder.size() && run.ladder.rung(number).edits_objects(); ++number) {
    if (const auto left = edits_left(run.ladder, number, live.inventory()); !left.empty()) {
      require_same_verdict(run.ladder, number, left, run.releases_by_rung[number], live, run.facts);
      break;
    }
  }
  return fmt::format("Nothing was written. The plan fits the cluster, and would start on rung {}.", run.number);
}

// The lease is in the operator's namespace, so that two ladders with the same operator exclude each other.
void take_leases(ApplyContext& run, const state::State& live) {
  std::set<std::string> namespaces;
  for (const auto& [id, timeline] : run.ladder.timelines) {
    const auto* object = timeline.is_operator_or_datastore ? live.inventory().find(id) : nullptr;
    if (const auto* datastore = object ? live.as_datastore(object) : nullptr; datastore && datastore->run_by) {
      namespaces.emplace(datastore->run_by->object->ns());
    } else if (object) {
      namespaces.emplace(id.ns);
    }
  }
  if (namespaces.empty()) {
    namespaces.insert(run.ladder.plan.ns);
  }
  for (const auto& ns : namespaces) {
    run.leases.emplace_back(run.client, ns, lease_name);
  }
}

void run_rung(ApplyContext& run) {
  run.has_written = false;
  run.options.announce(run.number);
  if (run.rung().kind == plan::Rung::Kind::migrate) {
    run.before_write();
    run.options.migrate(run.rung().migrated);
  } else if (run.rung().kind == plan::Rung::Kind::manual) {
    const auto live = read_live(run.client, run.ladder, run.options.source);
    await(run.client, live, {.objects = affected_datastores(run.ladder, run.number, live), .needs_quiet = false},
          run.options.wait);
    run.check_leases();
    run_manual_rung(run, live);
  } else {
    apply_rung(run);
  }
}

ApplyResult run_ladder(ApplyContext& run) {
  const auto& ladder = run.ladder;
  if (ladder.size() == 0) {
    return {.message = "The ladder has no rungs."};
  }
  require_same_cluster(ladder, run.client);
  const auto live = read_live(run.client, ladder, run.options.source);
  run.number = first_unfinished_rung(ladder, live.inventory());
  auto leftovers = check_every_rung(run, live);
  require_values(run);
  require_crds(run, live);
  if (!run.options.confirm(run.number)) {
    pause_run("Not confirmed.");
  }
  if (run.options.dry_run) {
    return {.message = dry_run(run, live), .notes = leftovers};
  }
  take_leases(run, live);
  for (run.has_started = true; run.number <= ladder.size(); ++run.number) {
    run_rung(run);
    if (run.number == ladder.size()) {
      append(leftovers, read_leftover_claim_notes(run.client, ladder));
    }
  }
  return {.message = fmt::format("The ladder is applied: {}, all settled.", count_of(ladder.size(), "rung")),
          .notes = leftovers};
}

std::vector<std::string> recovery_notes(const ApplyContext& run, ApplyResult::Kind kind) {
  std::vector<std::string> notes;
  try {
    notes = read_unfinished_notes(run.client, run.ladder, run.number);
  } catch (const Error& error) {
    notes = {fmt::format("The state of its StatefulSets could not be read: {}", error.what())};
  }
  if (!run.has_started) {
    notes.emplace_back("Nothing was written.");
    return notes;
  }
  const auto& rung = run.rung();
  notes.insert(notes.begin(),
               fmt::format("Rung {} of {} is {}; those before it have settled. Nothing was rolled back.", run.number,
                           run.ladder.size(), run.has_written ? "in progress" : "not finished"));
  if (kind != ApplyResult::Kind::refused) {
    notes.push_back(fmt::format("To continue, run belay apply {} again.", shell_quote(run.ladder.folder.string())));
  }
  if (kind != ApplyResult::Kind::failed || !run.has_written || !rung.edits_objects()) {
    return notes;
  }
  if (!rung.reversible) {
    notes.emplace_back("This rung cannot be undone: to go back, restore from a backup.");
    return notes;
  }
  const auto earlier =
      run.ladder.folder / (run.number > 1 ? run.ladder.rung(run.number - 1).manifests : std::string(plan::start_file));
  notes.push_back(fmt::format("To go back: {1} is the state before this rung. Check that first: belay diff {0} {1}",
                              shell_quote((run.ladder.folder / rung.manifests).string()),
                              shell_quote(earlier.string())));
  for (const auto& release : run.releases()) {
    notes.push_back(fmt::format("For helm rollback, helm history -n {} {} names the revision of each rung.",
                                shell_quote(release.chart().ns), shell_quote(release.chart().release)));
  }
  return notes;
}

}  // namespace

const dbclient::Database* ApplyOptions::database_of(const Object& datastore) const {
  return find_by(databases, true, [&](const dbclient::Database& each) {
    return each.datastore.empty() || datastore.is_named(each.datastore);
  });
}

ApplyResult apply(kube::Client& client, const LoadedPlan& ladder, const ApplyOptions& options) {
  ApplyContext run{client, ladder, options};
  ApplyResult result;
  try {
    result = run_ladder(run);
  } catch (const ApplyStopped& stopped) {
    result = stopped.result;
  } catch (const Error& error) {
    if (!run.has_started) {
      throw;
    }
    result = {ApplyResult::Kind::failed, error.what()};
  }
  if (result.kind != ApplyResult::Kind::done) {
    result.notes = recovery_notes(run, result.kind);
  }
  result.notes.insert(result.notes.begin(), run.notes.begin(), run.notes.end());
  result.rungs_done = run.number - 1;
  result.rungs = ladder.size();
  return result;
}

}  // namespace belay::apply
