#include "apply/preconditions.hpp"

#include "apply/preflight.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/judge.hpp"
#include "plan/search/operator_stops.hpp"
#include "state/evaluator.hpp"

namespace belay::apply {
namespace {

bool is_called(std::string_view object, std::string_view name) {
  return object == name || object.substr(object.find('/') + 1) == name;
}

std::string fact_flag(const std::string& object, const plan::Precondition& condition) {
  return "--fact " + shell_quote(fmt::format("{}:{}={}", object, condition.fact,
                                             condition.value.empty() ? "VALUE" : condition.value));
}

// The belay-probe request that the datastore's profile gives for raising a fact; empty if a person has to.
std::string probe_request_for(std::string_view fact, std::string_view object, const state::State& live) {
  for (const auto& datastore : live.datastores()) {
    if (const auto* definition = datastore.model->fact(fact);
        definition != nullptr && datastore.object->display_name() == object) {
      return definition->probe_set;
    }
  }
  return {};
}

}  // namespace

// What a database says of itself replaces what was typed about it.
void Preconditions::query_facts() {
  for (const auto& database : options_->databases) {
    add_probed_facts(known_, dbclient::query_facts(database, ladder_->profiles()));
  }
}

std::string Preconditions::value_of(const std::string& fact, const std::string& object,
                                    const state::State& live) const {
  const auto given = Facts(known_).of(object);
  for (const auto& datastore : live.datastores()) {
    if (datastore.object->display_name() == object) {
      state::Evaluator evaluator(datastore, {.inventory = &live.inventory(), .facts = given});
      return evaluator.scope().known(evaluator.fact(fact)).spelling();
    }
  }
  return given[fact].spelling();
}

const dbclient::Database* Preconditions::database_of(const std::string& object,
                                                     const plan::Precondition& condition) const {
  for (const auto& database : options_->databases) {
    if (database.datastore.empty() ? condition.objects.size() == 1 : is_called(object, database.datastore)) {
      return &database;
    }
  }
  return nullptr;
}

void Preconditions::require_crds(std::size_t first, const state::State& live) const {
  if (options_->keeps_crds) {
    return;
  }
  const auto& last = *ladder_->states.back();
  for (const auto& wanted : last.operators()) {
    const auto* running = live.as_operator(live.inventory().find(wanted.object->id()));
    const bool has_crds = !ladder_->plan.lacks_crds && plan::has_crds(*wanted.profile, last);
    const auto timeline = ladder_->timelines.find(wanted.object->id());
    if (has_crds || running == nullptr || running->version == wanted.version || timeline == ladder_->timelines.end() ||
        timeline->second.edits.back().rung < first) {
      continue;
    }
    const auto lack = fmt::format("The ladder moves the operator {}, and lacks the CRDs of its new release.",
                                  wanted.object->display_name());
    if (options_->dry_run) {
      options_->say(lack + " It will ask, unless you pass --keep-crds.");
    } else if (!options_->ask(lack + " Go on with those that are installed?")) {
      stop(ApplyResult::Kind::paused, "{} Plan again with them in TO, or apply them yourself and pass --keep-crds.",
           lack);
    }
  }
}

// A plan that saw the release has named the values that go. Any other may have been made with a forgotten -f.
void Preconditions::require_values(std::span<const HelmRelease> releases) const {
  for (const auto& release : releases) {
    const auto dropped = release.read_dropped_values();
    if (dropped.empty()) {
      continue;
    }
    const auto& name = release.chart().release;
    const auto loss = fmt::format("The Helm release {} would lose these values: {}.", name, listing(dropped, 30));
    if (release.chart().revision != 0) {
      options_->say(loss);
    } else if (options_->dry_run || !options_->ask(loss + " Go on all the same?")) {
      stop(ApplyResult::Kind::paused, "{} Plan again from release:{}, with no values to keep them all.", loss, name);
    }
  }
}

void Preconditions::require_facts(std::size_t number, const state::State& live) {
  query_facts();
  for (const auto& condition : ladder_->rung(number).conditions) {
    for (const auto& object : condition.objects) {
      const auto value = value_of(condition.fact, object, live);
      if (!value.empty() && (condition.value.empty() || value == condition.value)) {
        continue;
      }
      if (!value.empty()) {
        stop(ApplyResult::Kind::paused, "Rung {} needs {} of {} to be {}, and it is {}. {}", number, condition.about,
             object, condition.value, value, condition.action);
      }
      const auto how = condition.check.empty() ? "" : fmt::format(" ({})", condition.check);
      if (condition.value.empty() ||
          !options_->ask(fmt::format("Is {} of {} {}{}?", condition.about, object, condition.value, how))) {
        stop(ApplyResult::Kind::paused, "Rung {} depends on {} of {}. Find it out{}, and give it as {}.", number,
             condition.about, object, how, fact_flag(object, condition));
      }
      known_.push_back({object, condition.fact, condition.value});
    }
  }
}

void Preconditions::require_backups(std::size_t number, const state::State& live) const {
  if (ladder_->rung(number).reversible || options_->skips_backup_check) {
    return;
  }
  for (const auto& datastore : affected_datastores(*ladder_, number, live)) {
    const auto* deployed = live.as_datastore(live.inventory().find(datastore.id()));
    const auto taken = deployed ? last_backup_of(*deployed, live.inventory()) : std::nullopt;
    if (taken && std::chrono::system_clock::now() - *taken <= options_->backup_age) {
      continue;
    }
    const auto lack = fmt::format("Rung {} cannot be undone, and the cluster shows no recent backup of {}.", number,
                                  datastore.display_name());
    if (!options_->ask(lack + " Go on all the same?")) {
      stop(ApplyResult::Kind::paused, "{} Take one, or pass --no-backup.", lack);
    }
  }
}

void Preconditions::run_manual_rung(std::size_t number, const state::State& live) {
  query_facts();
  bool is_backed_up = false;
  for (const auto& condition : ladder_->rung(number).conditions) {
    for (const auto& object : condition.objects) {
      if (value_of(condition.fact, object, live) == condition.value) {
        continue;
      }
      if (!std::exchange(is_backed_up, true)) {
        require_backups(number, live);
      }
      const auto request = probe_request_for(condition.fact, object, live);
      if (const auto* database = database_of(object, condition); database && !request.empty()) {
        options_->say(fmt::format("raising {} of {} to {}", condition.about, object, condition.value));
        dbclient::raise_fact(*database, request, condition.value, condition.about);
      } else if (!options_->ask(fmt::format("On {}: {}. Is that done?", object, condition.action))) {
        stop(ApplyResult::Kind::paused, "Rung {} is yours to carry out, on {}: {}. Then say so with {}.", number,
             object, condition.action, fact_flag(object, condition));
      }
      known_.push_back({object, condition.fact, condition.value});
    }
  }
}

}  // namespace belay::apply
