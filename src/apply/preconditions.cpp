#include "apply/preconditions.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "plan/search/operator_stops.hpp"
#include "state/health.hpp"

namespace belay::apply {
namespace {

std::string fact_flag(const std::string& object, const plan::Precondition& condition) {
  return "--fact " + shell_quote(fmt::format("{}:{}={}", object, condition.fact,
                                             condition.value.empty() ? "VALUE" : condition.value));
}

const state::Datastore* datastore_named(const std::string& object, const state::State& live) {
  return find_by(live.datastores(), object, [](const state::Datastore& each) { return each.object->display_name(); });
}

// What a database says of itself replaces what was typed about it.
void query_facts(ApplyContext& run) {
  for (const auto& database : run.options.databases) {
    add_probed_facts(run.facts, dbclient::query_facts(database, run.ladder.profiles()));
  }
}

// Empty if it is not known.
std::string value_of(const std::string& fact, const std::string& object, const ApplyContext& run,
                     const state::State& live) {
  const auto given = Facts(run.facts).of(object);
  if (const auto* datastore = datastore_named(object, live)) {
    state::Evaluator evaluator(*datastore, {.inventory = &live.inventory(), .facts = given});
    return evaluator.scope().known(evaluator.fact(fact)).spelling();
  }
  return given[fact].spelling();
}

// False unless --probe names the database, and its profile has a belay-probe request that raises the fact.
bool try_to_raise(const plan::Precondition& condition, const std::string& object, const ApplyContext& run,
                  const state::State& live) {
  const auto* datastore = datastore_named(object, live);
  const auto* fact = datastore ? datastore->model->fact(condition.fact) : nullptr;
  const auto* database = fact ? run.options.database_of(*datastore->object) : nullptr;
  if (!database || fact->probe_set.empty() || (database->datastore.empty() && condition.objects.size() > 1)) {
    return false;
  }
  run.say("raising {} of {} to {}", condition.about, object, condition.value);
  dbclient::raise_fact(*database, fact->probe_set, condition.value, condition.about);
  return true;
}

bool has_recent_backup(const state::Datastore& datastore, const state::State& live, Duration most_age) {
  state::Evaluator evaluator(datastore, {&live.inventory()});
  return std::ranges::any_of(state::good_backup_times(evaluator), [&](const Node& finished) {
    const auto time = kube::parse_time(finished.text());
    return time && std::chrono::system_clock::now() - *time <= most_age;
  });
}

}  // namespace

void require_crds(const ApplyContext& run, const state::State& live) {
  if (run.options.keeps_crds) {
    return;
  }
  const auto& last = *run.ladder.states.back();
  for (const auto& wanted : last.operators()) {
    const auto* running = live.find_operator(wanted.object->id());
    const bool has_crds = !run.ladder.plan.lacks_crds && plan::has_crds(*wanted.profile, last);
    const auto timeline = run.ladder.timelines.find(wanted.object->id());
    if (has_crds || running == nullptr || running->version == wanted.version ||
        timeline == run.ladder.timelines.end() || timeline->second.edits.back().rung < run.number) {
      continue;
    }
    const auto lack = fmt::format("The ladder moves the operator {}, and lacks the CRDs of its new release.",
                                  wanted.object->display_name());
    if (run.options.dry_run) {
      run.options.say(lack + " It will ask, unless you pass --keep-crds.");
    } else if (!run.options.ask(lack + " Go on with those that are installed?")) {
      pause_run("{} Plan again with them in TO, or apply them yourself and pass --keep-crds.", lack);
    }
  }
}

// A plan that saw the release has named the values that go. Any other may have been made with a forgotten -f.
void require_values(const ApplyContext& run) {
  for (const auto& release : run.releases_by_rung.back()) {
    const auto dropped = release.read_dropped_values();
    if (dropped.empty()) {
      continue;
    }
    const auto& name = release.chart().release;
    const auto loss = fmt::format("The Helm release {} would lose these values: {}.", name, listing(dropped, 30));
    if (release.chart().revision != 0) {
      run.options.say(loss);
    } else if (run.options.dry_run || !run.options.ask(loss + " Go on all the same?")) {
      pause_run("{} Plan again from release:{}, with no values to keep them all.", loss, name);
    }
  }
}

void require_facts(ApplyContext& run, const state::State& live) {
  query_facts(run);
  for (const auto& condition : run.rung().conditions) {
    for (const auto& object : condition.objects) {
      const auto value = value_of(condition.fact, object, run, live);
      if (!value.empty() && (condition.value.empty() || value == condition.value)) {
        continue;
      }
      if (!value.empty()) {
        pause_run("Rung {} needs {} of {} to be {}, and it is {}. {}", run.number, condition.about, object,
                  condition.value, value, condition.action);
      }
      const auto how = condition.check.empty() ? "" : fmt::format(" ({})", condition.check);
      if (condition.value.empty() ||
          !run.options.ask(fmt::format("Is {} of {} {}{}?", condition.about, object, condition.value, how))) {
        pause_run("Rung {} depends on {} of {}. Find it out{}, and give it as {}.", run.number, condition.about, object,
                  how, fact_flag(object, condition));
      }
      run.facts.push_back({object, condition.fact, condition.value});
    }
  }
}

void require_backups(const ApplyContext& run, const state::State& live) {
  if (run.rung().reversible || run.options.skips_backup_check) {
    return;
  }
  for (const auto& datastore : affected_datastores(run.ladder, run.number, live)) {
    if (has_recent_backup(*live.find_datastore(datastore.id()), live, run.options.backup_age)) {
      continue;
    }
    const auto lack = fmt::format("Rung {} cannot be undone, and the cluster shows no recent backup of {}.", run.number,
                                  datastore.display_name());
    if (!run.options.ask(lack + " Go on all the same?")) {
      pause_run("{} Take one, or pass --no-backup.", lack);
    }
  }
}

void run_manual_rung(ApplyContext& run, const state::State& live) {
  query_facts(run);
  bool is_backed_up = false;
  for (const auto& condition : run.rung().conditions) {
    for (const auto& object : condition.objects) {
      if (value_of(condition.fact, object, run, live) == condition.value) {
        continue;
      }
      if (!std::exchange(is_backed_up, true)) {
        require_backups(run, live);
      }
      if (!try_to_raise(condition, object, run, live) &&
          !run.options.ask(fmt::format("On {}: {}. Is that done?", object, condition.action))) {
        pause_run("Rung {} is yours to carry out, on {}: {}. Then say so with {}.", run.number, object,
                  condition.action, fact_flag(object, condition));
      }
      run.facts.push_back({object, condition.fact, condition.value});
    }
  }
}

}  // namespace belay::apply
