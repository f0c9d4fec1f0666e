#include "apply/runner.hpp"

#include <algorithm>
#include <list>
#include <set>

#include "apply/preflight.hpp"
#include "apply/rung.hpp"
#include "apply/statefulset/rollout.hpp"
#include "base/text.hpp"
#include "kube/lease.hpp"

namespace belay::apply {
namespace {

constexpr std::string_view lease_name = "belay-apply";

bool edits_objects(const plan::SavedRung& rung) {
  return rung.kind != plan::Rung::Kind::manual && rung.kind != plan::Rung::Kind::migrate;
}

class PlanRunner {
public:
  PlanRunner(kube::Client& client, const LoadedPlan& ladder, const ApplyOptions& options)
      : client_(&client),
        ladder_(&ladder),
        options_(&options),
        preconditions_(ladder, options),
        source_(options.source) {}

  ApplyResult run() {
    ApplyResult result;
    try {
      result.message = attempt();
    } catch (const ApplyStopped& stopped) {
      result = stopped.result;
    } catch (const Error& error) {
      if (!has_started_) {
        throw;
      }
      result = {ApplyResult::Kind::failed, error.what()};
    }
    result.rungs_done = number_ - 1;
    result.rungs = ladder_->size();
    result.notes = std::move(notes_);
    std::ranges::move(result.kind == ApplyResult::Kind::done ? std::move(leftovers_) : recovery_notes(result.kind),
                      std::back_inserter(result.notes));
    return result;
  }

private:
  std::string attempt() {
    if (ladder_->size() == 0) {
      return "The ladder has no rungs.";
    }
    require_same_cluster(*ladder_, *client_);
    const auto live = read_live(*client_, *ladder_, options_->source);
    number_ = first_unfinished_rung(live);
    check_every_rung(live);
    preconditions_.require_values(releases_.back());
    preconditions_.require_crds(number_, live);
    if (!options_->confirm(number_)) {
      stop(ApplyResult::Kind::paused, "Not confirmed.");
    }
    if (options_->dry_run) {
      return dry_run(live);
    }
    take_leases(live);
    for (has_started_ = true; number_ <= ladder_->size(); ++number_) {
      has_written_ = false;
      options_->announce(number_);
      run_rung();
      if (number_ == ladder_->size()) {
        std::ranges::move(read_leftover_claim_notes(*client_, *ladder_), std::back_inserter(leftovers_));
      }
    }
    return fmt::format("The ladder is applied: {}, all settled.", count_of(ladder_->size(), "rung"));
  }

  std::size_t first_unfinished_rung(const state::State& live) const {
    const auto reached = rung_reached(*ladder_, live.inventory());
    if (!reached) {
      stop(ApplyResult::Kind::refused, "The plan is stale: {}. Plan again from the cluster.",
           mismatch_at(*ladder_, 1, live.inventory()));
    }
    return *reached;
  }

  void check_every_rung(const state::State& live) {
    const auto& options = ladder_->plan.options;
    source_.kube_version =
        options.kube_version ? options.kube_version->text() : live.inventory().manifests().kube_version;
    releases_.resize(ladder_->size() + 1);
    std::vector<ObjectEdit> own;
    for (auto number = number_; number <= ladder_->size(); ++number) {
      auto& releases = releases_[number];
      for (const auto& chart : ladder_->rung(number).charts) {
        if (edits_objects(ladder_->rung(number)) && options.deployer != Deployer::kubectl) {
          releases.emplace_back(*ladder_, number, chart, source_);
        }
      }
      // A later rung may set an object back to what it is now, so none of its edits count as done.
      auto edits = number == number_ ? edits_left(*ladder_, number, live.inventory()) : ladder_->edits_of(number);
      std::erase_if(edits, [&](const ObjectEdit& edit) {
        return is_prerequisite(edit.object()) && is_applied(*ladder_, edit, live.inventory().find(edit.object().id()));
      });
      require_writable(*ladder_, edits, releases, live);
      for (const auto& release : releases) {
        release.check(*client_, number == number_);
      }
      for (const auto& edit : edits) {
        require_rollout_possible(*client_, *ladder_, edit);
      }
      note_leftovers(edits, releases, live);
      std::ranges::move(outside_releases(std::move(edits), releases), std::back_inserter(own));
    }
    check_fleet_flags(live);
    require_permissions(*client_, own, live.inventory());
  }

  void check_fleet_flags(const state::State& live) const {
    const auto is_canary = [&](const state::Datastore& each) {
      return each.object->name() == options_->canary || each.object->display_name() == options_->canary;
    };
    if (!options_->canary.empty() && std::ranges::none_of(live.datastores(), is_canary)) {
      throw Error("--canary names {}, which is no datastore of this ladder", options_->canary);
    }
    for (const auto& releases : releases_) {
      for (const auto& release : releases) {
        const auto held = std::ranges::count_if(
            live.datastores(), [&](const state::Datastore& each) { return release.deploys(*each.object); });
        if ((held > 0 && !options_->selector.empty()) || (held > 1 && !options_->canary.empty())) {
          stop(ApplyResult::Kind::refused,
               "The Helm release {} moves as a whole, so --selector and --canary cannot pick in it.",
               release.chart().release);
        }
      }
    }
    const bool has_unnamed =
        std::ranges::any_of(options_->databases, &std::string::empty, &dbclient::Database::datastore);
    if (has_unnamed && ladder_->states.back()->datastores().size() > 1) {
      throw Error("the ladder has several datastores, so --probe has to name one: --probe NAME=env:VARIABLE");
    }
  }

  void note_leftovers(std::span<const ObjectEdit> edits, std::span<const HelmRelease> releases,
                      const state::State& live) {
    for (const auto& edit : edits) {
      const auto* object = edit.after ? nullptr : live.inventory().find(edit.object().id());
      if (object && !is_owned_by_any(*object, releases)) {
        leftovers_.push_back(fmt::format(
            "The release no longer has {}. It stays until you remove it: kubectl delete {}{} {}", title_of(*object),
            object->ns().empty() ? "" : fmt::format("-n {} ", shell_quote(object->ns())),
            shell_quote(client_->resource(object->group(), object->kind()).full_name()), shell_quote(object->name())));
      }
    }
  }

  // Only the next rung can be judged on the cluster as it is.
  std::string dry_run(const state::State& live) const {
    for (auto number = number_; number <= ladder_->size() && edits_objects(ladder_->rung(number)); ++number) {
      if (const auto left = edits_left(*ladder_, number, live.inventory()); !left.empty()) {
        require_same_verdict(*ladder_, number, left, releases_[number], live, options_->facts);
        break;
      }
    }
    return fmt::format("Nothing was written. The plan fits the cluster, and would start on rung {}.", number_);
  }

  // The lease is in the operator's namespace, so that two ladders with the same operator exclude each other.
  void take_leases(const state::State& live) {
    std::set<std::string> namespaces;
    for (const auto& [id, timeline] : ladder_->timelines) {
      const auto* object = timeline.is_operator_or_datastore ? live.inventory().find(id) : nullptr;
      if (const auto* datastore = object ? live.as_datastore(object) : nullptr; datastore && datastore->run_by) {
        namespaces.emplace(datastore->run_by->object->ns());
      } else if (object) {
        namespaces.emplace(id.ns);
      }
    }
    if (namespaces.empty()) {
      namespaces.insert(ladder_->plan.ns);
    }
    for (const auto& ns : namespaces) {
      leases_.emplace_back(*client_, ns, lease_name);
    }
  }

  void before_write() {
    std::ranges::for_each(leases_, &kube::Lease::check);
    has_written_ = true;
  }

  void run_rung() {
    const auto& rung = ladder_->rung(number_);
    if (rung.kind == plan::Rung::Kind::migrate) {
      before_write();
      options_->migrate(rung.migrated);
    } else if (rung.kind == plan::Rung::Kind::manual) {
      const auto live = read_live(*client_, *ladder_, options_->source);
      await(*client_, live, {.objects = affected_datastores(*ladder_, number_, live), .needs_quiet = false},
            options_->wait);
      std::ranges::for_each(leases_, &kube::Lease::check);
      preconditions_.run_manual_rung(number_, live);
    } else {
      apply_rung({.client = *client_,
                  .ladder = *ladder_,
                  .options = *options_,
                  .number = number_,
                  .releases = releases_[number_],
                  .before_write = [this] { before_write(); },
                  .note = std::bind_front(&PlanRunner::note, this)},
                 preconditions_);
    }
  }

  void note(const std::string& words) {
    options_->say(words);
    notes_.push_back(words);
  }

  std::vector<std::string> read_unfinished_sets() const {
    try {
      return read_unfinished_notes(*client_, *ladder_, number_);
    } catch (const Error& error) {
      return {fmt::format("The state of its StatefulSets could not be read: {}", error.what())};
    }
  }

  std::vector<std::string> recovery_notes(ApplyResult::Kind kind) const {
    auto notes = read_unfinished_sets();
    if (!has_started_) {
      notes.emplace_back("Nothing was written.");
      return notes;
    }
    const auto& rung = ladder_->rung(number_);
    notes.insert(notes.begin(),
                 fmt::format("Rung {} of {} is {}; those before it have settled. Nothing was rolled back.", number_,
                             ladder_->size(), has_written_ ? "in progress" : "not finished"));
    if (kind != ApplyResult::Kind::refused) {
      notes.push_back(fmt::format("To continue, run belay apply {} again.", shell_quote(ladder_->folder.string())));
    }
    if (kind != ApplyResult::Kind::failed || !has_written_ || !edits_objects(rung)) {
      return notes;
    }
    if (!rung.reversible) {
      notes.emplace_back("This rung cannot be undone: to go back, restore from a backup.");
      return notes;
    }
    const auto earlier =
        ladder_->folder / (number_ > 1 ? ladder_->rung(number_ - 1).manifests : std::string(plan::start_file));
    notes.push_back(fmt::format("To go back: {1} is the state before this rung. Check that first: belay diff {0} {1}",
                                shell_quote((ladder_->folder / rung.manifests).string()),
                                shell_quote(earlier.string())));
    for (const auto& release : releases_[number_]) {
      notes.push_back(fmt::format("For helm rollback, helm history -n {} {} names the revision of each rung.",
                                  shell_quote(release.chart().ns), shell_quote(release.chart().release)));
    }
    return notes;
  }

  kube::Client* client_;
  const LoadedPlan* ladder_;
  const ApplyOptions* options_;
  Preconditions preconditions_;
  source::SourceOptions source_;
  std::vector<std::vector<HelmRelease>> releases_;  // by rung
  std::list<kube::Lease> leases_;
  std::vector<std::string> notes_;
  std::vector<std::string> leftovers_;
  std::size_t number_ = 1;
  bool has_started_ = false;
  bool has_written_ = false;  // on this rung
};

}  // namespace

ApplyResult apply(kube::Client& client, const LoadedPlan& ladder, const ApplyOptions& options) {
  return PlanRunner(client, ladder, options).run();
}

}  // namespace belay::apply
