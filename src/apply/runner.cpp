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

constexpr std::string_view climbing_lease = "belay-apply";

bool edits_objects(const plan::SavedRung& rung) {
  return rung.kind != plan::Rung::Kind::manual && rung.kind != plan::Rung::Kind::migrate;
}

class PlanRunner {
public:
  PlanRunner(kube::Client& client, const LoadedPlan& route, const ApplyOptions& request)
      : client_(&client), route_(&route), request_(&request), consent_(route, request), source_(request.source) {}

  ApplyResult run() {
    ApplyResult outcome;
    try {
      outcome.message = attempt();
    } catch (const ApplyStopped& halted) {
      outcome = halted.outcome;
    } catch (const Error& error) {
      if (!has_started_) {
        throw;
      }
      outcome = {ApplyResult::Kind::failed, error.what()};
    }
    outcome.climbed = number_ - 1;
    outcome.rungs = route_->size();
    outcome.notes = std::move(notes_);
    std::ranges::move(outcome.kind == ApplyResult::Kind::done ? std::move(leftovers_) : ways_from(outcome.kind),
                      std::back_inserter(outcome.notes));
    return outcome;
  }

private:
  std::string attempt() {
    if (route_->size() == 0) {
      return "The ladder has no rungs.";
    }
    require_same_cluster(*route_, *client_);
    const auto live = read_live(*client_, *route_, request_->source);
    number_ = start_of(live);
    check_every_rung(live);
    if (!request_->confirm(number_)) {
      halt(ApplyResult::Kind::paused, "Not confirmed.");
    }
    if (request_->dry_run) {
      return rehearse(live);
    }
    take_leases(live);
    for (has_started_ = true; number_ <= route_->size(); ++number_) {
      has_written_ = false;
      request_->announce(number_);
      climb();
      if (number_ == route_->size()) {
        std::ranges::move(notes_on_claims_left(*client_, *route_), std::back_inserter(leftovers_));
      }
    }
    return fmt::format("The ladder is climbed: {}, all settled.", count_of(route_->size(), "rung"));
  }

  std::size_t start_of(const state::State& live) const {
    const auto reached = rung_reached(*route_, live.inventory());
    if (!reached) {
      halt(ApplyResult::Kind::refused, "The plan is stale: {}. Plan again from the cluster.",
           mismatch_at(*route_, 1, live.inventory()));
    }
    return *reached;
  }

  void check_every_rung(const state::State& live) {
    const auto& options = route_->plan.options;
    source_.kube_version =
        options.kube_version ? options.kube_version->text() : live.inventory().manifests().kube_version;
    releases_.resize(route_->size() + 1);
    std::vector<ObjectEdit> own;
    for (auto number = number_; number <= route_->size(); ++number) {
      auto& releases = releases_[number];
      for (const auto& chart : route_->rung(number).charts) {
        if (edits_objects(route_->rung(number)) && options.deployer != Deployer::kubectl) {
          releases.emplace_back(*route_, number, chart, source_);
        }
      }
      // A later rung may return an object to the form that it has now.
      auto edits = number == number_ ? edits_left(*route_, number, live.inventory()) : route_->edits_of(number);
      std::erase_if(edits, [&](const ObjectEdit& edit) {
        return is_prerequisite(edit.object()) && is_applied(*route_, edit, live.inventory().find(edit.object().id()));
      });
      require_writable(*route_, edits, releases, live);
      for (const auto& release : releases) {
        release.check(*client_);
      }
      for (const auto& edit : edits) {
        require_chores_doable(*client_, *route_, edit);
      }
      note_leftovers(edits, releases, live);
      std::ranges::move(outside_releases(std::move(edits), releases), std::back_inserter(own));
    }
    check_fleet_flags(live);
    require_rights(*client_, own, live.inventory());
  }

  void check_fleet_flags(const state::State& live) const {
    const auto is_canary = [&](const state::Datastore& each) {
      return each.object->name() == request_->canary || each.object->display_name() == request_->canary;
    };
    if (!request_->canary.empty() && std::ranges::none_of(live.datastores(), is_canary)) {
      throw Error("--canary names {}, which is no datastore of this ladder", request_->canary);
    }
    for (const auto& releases : releases_) {
      for (const auto& release : releases) {
        const auto held = std::ranges::count_if(
            live.datastores(), [&](const state::Datastore& each) { return release.holds(*each.object); });
        if ((held > 0 && !request_->selector.empty()) || (held > 1 && !request_->canary.empty())) {
          halt(ApplyResult::Kind::refused,
               "The Helm release {} moves as a whole, so --selector and --canary cannot pick in it.",
               release.chart().release);
        }
      }
    }
    const bool has_unnamed =
        std::ranges::any_of(request_->databases, &std::string::empty, &dbclient::Database::datastore);
    if (has_unnamed && route_->states.back()->datastores().size() > 1) {
      throw Error("the ladder has several datastores, so --probe has to name one: --probe NAME=env:VARIABLE");
    }
  }

  void note_leftovers(std::span<const ObjectEdit> edits, std::span<const HelmRelease> releases,
                      const state::State& live) {
    for (const auto& edit : edits) {
      const auto* object = edit.after ? nullptr : live.inventory().find(edit.object().id());
      if (object && std::ranges::none_of(releases, [&](const HelmRelease& release) { return release.owns(*object); })) {
        leftovers_.push_back(fmt::format(
            "The release no longer has {}. It stays until you remove it: kubectl delete {}{} {}", title_of(*object),
            object->ns().empty() ? "" : fmt::format("-n {} ", shell_quote(object->ns())),
            shell_quote(client_->resource(object->group(), object->kind()).full_name()), shell_quote(object->name())));
      }
    }
  }

  // Only the next rung can be judged on the cluster as it is.
  std::string rehearse(const state::State& live) const {
    for (auto number = number_; number <= route_->size() && edits_objects(route_->rung(number)); ++number) {
      if (const auto left = edits_left(*route_, number, live.inventory()); !left.empty()) {
        require_same_verdict(*route_, number, left, live, request_->facts);
        break;
      }
    }
    return fmt::format("Nothing was written. The plan fits the cluster, and would start on rung {}.", number_);
  }

  // Two ladders that share an operator meet in its namespace.
  void take_leases(const state::State& live) {
    std::set<std::string> namespaces;
    for (const auto& [id, history] : route_->histories) {
      const auto* object = history.is_operator_or_datastore ? live.inventory().find(id) : nullptr;
      if (const auto* datastore = object ? live.as_datastore(object) : nullptr; datastore && datastore->run_by) {
        namespaces.emplace(datastore->run_by->object->ns());
      } else if (object) {
        namespaces.emplace(id.ns);
      }
    }
    for (const auto& ns : namespaces.empty() ? std::set{route_->plan.ns} : namespaces) {
      leases_.emplace_back(*client_, ns, climbing_lease);
    }
  }

  void before_write() {
    std::ranges::for_each(leases_, &kube::Lease::check);
    has_written_ = true;
  }

  void climb() {
    const auto& rung = route_->rung(number_);
    if (rung.kind == plan::Rung::Kind::migrate) {
      before_write();
      request_->migrate(rung.migrated);
    } else if (rung.kind == plan::Rung::Kind::manual) {
      const auto live = read_live(*client_, *route_, request_->source);
      await(*client_, live, {.objects = datastores_reached(*route_, number_, live), .needs_quiet = false},
            request_->pace);
      std::ranges::for_each(leases_, &kube::Lease::check);
      consent_.carry_out(number_, live);
    } else {
      climb_rung({*client_, *route_, *request_, number_, releases_[number_], [this] { before_write(); },
                  std::bind_front(&PlanRunner::note, this)},
                 consent_);
    }
  }

  void note(const std::string& words) {
    request_->say(words);
    notes_.push_back(words);
  }

  std::vector<std::string> unfinished_sets() const {
    try {
      return notes_on_unfinished(*client_, *route_, number_);
    } catch (const Error& error) {
      return {fmt::format("How its StatefulSets stand could not be read: {}", error.what())};
    }
  }

  std::vector<std::string> ways_from(ApplyResult::Kind kind) const {
    auto notes = unfinished_sets();
    if (!has_started_) {
      notes.emplace_back("Nothing was written.");
      return notes;
    }
    const auto& rung = route_->rung(number_);
    notes.insert(notes.begin(),
                 fmt::format("Rung {} of {} is {}; those before it have settled. Nothing was rolled back.", number_,
                             route_->size(), has_written_ ? "under way" : "not finished"));
    if (kind != ApplyResult::Kind::refused) {
      notes.push_back(fmt::format("The way on: run belay apply {} again.", shell_quote(route_->folder.string())));
    }
    if (kind != ApplyResult::Kind::failed || !has_written_ || !edits_objects(rung)) {
      return notes;
    }
    const auto earlier =
        route_->folder / (number_ > 1 ? route_->rung(number_ - 1).manifests : std::string(plan::start_file));
    notes.push_back(
        rung.reversible
            ? fmt::format("The way back: {1} is the state before this rung. Have it judged first: belay diff {0} {1}",
                          shell_quote((route_->folder / rung.manifests).string()), shell_quote(earlier.string()))
            : "This rung cannot be undone: the way back is a restore from a backup.");
    for (const auto& release : rung.reversible ? std::span(releases_[number_]) : std::span<const HelmRelease>{}) {
      notes.push_back(fmt::format("For helm rollback, helm history -n {} {} names the revision of each rung.",
                                  shell_quote(release.chart().ns), shell_quote(release.chart().release)));
    }
    return notes;
  }

  kube::Client* client_;
  const LoadedPlan* route_;
  const ApplyOptions* request_;
  Preconditions consent_;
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

ApplyResult apply(kube::Client& client, const LoadedPlan& route, const ApplyOptions& request) {
  return PlanRunner(client, route, request).run();
}

}  // namespace belay::apply
