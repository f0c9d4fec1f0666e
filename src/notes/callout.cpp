#include "notes/callout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/lists.hpp"
#include "helm/values.hpp"
#include "plan/charts/pins.hpp"
#include "plan/objects.hpp"
#include "plan/rungs/judge_step.hpp"
#include "rules/rule_table.hpp"
#include "state/images.hpp"

namespace belay::notes {
namespace {

// Adds the entry, or its object to an earlier entry with the same key. Gives whichever holds it.
template <typename T, typename Key>
T& fold_into(std::vector<T>& all, T entry, const Key& key_of) {
  const auto same = std::ranges::find_if(all, [&](const T& other) { return key_of(other) == key_of(entry); });
  if (same == all.end()) {
    return all.emplace_back(std::move(entry));
  }
  same->objects.push_back(entry.objects.front());
  return *same;
}

void name_keys_of(BundledMove& move, const plan::VersionField& field, const source::Source& source) {
  for (const auto& chart : source.charts) {
    if (!field.object->origin().rendered || chart->release() != field.object->origin().release) {
      continue;
    }
    const auto keys = helm::version_keys(chart->trace(field.object->id(), field.path));
    // The version is an image's last part.
    if (!keys.empty()) {
      add_once(move.values_keys, keys.back().text());
    }
  }
}

std::vector<BundledMove> bundled_moves(const Report& report, const state::State& to, const source::Source& source) {
  const auto fields = plan::version_fields(to);
  std::vector<BundledMove> moves;
  for (const auto& move : report.moves) {
    // A move names its object without the kind, and two kinds may share a name.
    const bool is_only_one = std::ranges::count(report.datastores, move.object, &Impact::datastore) < 2;
    const auto is_its = [&](const plan::VersionField& field) {
      return field.knob == move.knob && field.object->display_name() == move.object &&
             (is_only_one || get(field.object->root(), field.path).spelling().contains(move.to));
    };
    const auto field = std::ranges::find_if(fields, is_its);
    const auto* running = field == fields.end() ? nullptr : to.as_operator(field->object);
    const auto* impact = find_by(report.datastores, move.object, &Impact::datastore);
    const auto engine = impact ? impact->engine : "";
    auto& entry =
        fold_into(moves, {{move.object}, running ? running->profile->title : engine, move.knob, move.from, move.to},
                  [](const BundledMove& each) { return std::tie(each.owner, each.knob, each.from, each.to); });
    if (field != fields.end()) {
      name_keys_of(entry, *field, source);
    }
  }
  return moves;
}

bool moves_in(const Report& report, std::string_view object) { return contains(report.moves, object, &Move::object); }

std::optional<DatastoreEffect> effect_on(const Impact& impact, const state::Datastore* datastore,
                                         const Report& report) {
  using enum DatastoreEffect::Effect;
  DatastoreEffect outcome{{impact.datastore}, impact.engine};
  for (const auto& restart : report.restarts) {
    if (restart.datastore == impact.datastore) {
      outcome.effect = rolls;
      outcome.members += restart.members;
      if (outcome.order.empty()) {
        outcome.order = restart.order;
      }
      outcome.outage = outcome.outage || restart.outage;
    }
  }
  const auto is_held = [&](const Finding& finding) { return finding.holds_roll && finding.object == impact.datastore; };
  if (outcome.effect == rolls) {
    return outcome;
  }
  if (impact.kind == Impact::Kind::added) {
    return std::nullopt;
  }
  if (impact.kind == Impact::Kind::removed) {
    outcome.effect = removed;
  } else if (std::ranges::any_of(report.findings, is_held)) {
    outcome.effect = held;
  } else if (datastore != nullptr && datastore->run_by != nullptr &&
             moves_in(report, datastore->run_by->object->display_name())) {
    outcome.effect = operator_only;
  } else if (!moves_in(report, impact.datastore)) {
    return std::nullopt;
  }
  return outcome;
}

std::optional<Certified> certified_in(const state::State& to, const state::Datastore& datastore) {
  const auto* engine = datastore.model->knob(profile::Knob::Role::engine);
  const auto* release = datastore.run_by ? datastore.run_by->release : nullptr;
  if (engine == nullptr || release == nullptr || release->certified_for(engine->name()).empty()) {
    return std::nullopt;
  }
  Certified certified{fmt::format("{} {}", datastore.profile->title, release->version.text()), engine->name(),
                      mapped(release->certified_for(engine->name()), &profile::VersionRange::text)};
  state::Evaluator evaluator(datastore, {&to.inventory()});
  if (const auto version = evaluator.knob(*engine).version) {
    certified.bundled = version->text();
    certified.holds = release->certifies(engine->name(), *version);
  }
  return certified;
}

void add_effects(Callout& callout, const Report& report, const state::State& to) {
  for (const auto& impact : report.datastores) {
    const auto* datastore = find_by(to.datastores(), impact.datastore,
                                    [](const state::Datastore& each) { return each.object->display_name(); });
    auto outcome = effect_on(impact, datastore, report);
    if (!outcome) {
      continue;
    }
    fold_into(callout.effects, std::move(*outcome), [](const DatastoreEffect& each) {
      return std::tie(each.engine, each.effect, each.members, each.order, each.outage);
    });
  }
  for (const auto& datastore : to.datastores()) {
    const auto is_affected = [&](const DatastoreEffect& each) {
      return contains(each.objects, datastore.object->display_name());
    };
    if (callout.moves.empty() || std::ranges::none_of(callout.effects, is_affected)) {
      continue;
    }
    if (auto certified = certified_in(to, datastore)) {
      add_once(callout.certified, std::move(*certified));
    }
  }
}

// Whoever installs such a chart has datastores of their own, which the release may well restart.
std::vector<std::string> operators_without_datastores(const Report& report, const state::State& to) {
  std::vector<std::string> titles;
  for (const auto& running : to.operators()) {
    if (moves_in(report, running.object->display_name()) &&
        !contains(to.datastores(), running.profile, &state::Datastore::profile)) {
      add_once(titles, running.profile->title);
    }
  }
  return titles;
}

// The application's own images change with every release, and are no news about its datastore.
std::vector<std::string> new_images(const state::State& from, const state::State& to) {
  std::set<std::string> images;
  const auto add = [&](const std::vector<state::ImageUse>& uses) {
    std::ranges::transform(uses, std::inserter(images, images.end()), &state::ImageUse::image);
  };
  for (const auto& running : to.operators()) {
    add(state::images_written_in(*running.object));
  }
  for (const auto& datastore : to.datastores()) {
    state::Evaluator evaluator(datastore, {&to.inventory()});
    add(state::images_of(evaluator, state::workloads_of(evaluator)));
  }
  for (const auto& image : state::all_images(from)) {
    images.erase(image);
  }
  return {images.begin(), images.end()};
}

Callout callout_for(const Release& from, const Release& to, const Options& options) {
  const auto step = plan::judge_step(from.state, to.state, options);
  Callout callout{.is_of_chart = !to.source.charts.empty(), .moves = bundled_moves(step.report, to.state, to.source)};
  add_effects(callout, step.report, to.state);
  if (callout.is_empty()) {
    return callout;
  }
  callout.unjudged = operators_without_datastores(step.report, to.state);
  for (const auto& blocker : step.blockers) {
    add_once(callout.refusals, blocker.message);
  }
  if (callout.refusals.empty()) {
    callout.conditions = conditions_of(step);
    callout.is_one_way = any_has_trait(step.report.findings, RuleTrait::one_way);
  }
  callout.oldest_versions = find_oldest_versions(to.state, step.report.moves, options);
  callout.upgrade_path = find_upgrade_path(from, to, callout, options);
  callout.images = new_images(from.state, to.state);
  return callout;
}

// The other datastores have a callout of their own.
plan::SharedState with_only_its_datastores(const state::State& state, const source::OptionalStore& store) {
  return plan::without_objects(state, [&](const Object& object) {
    const auto* datastore = state.as_datastore(state.inventory().find(object.id()));
    return datastore != nullptr && !store.brings(*datastore);
  });
}

}  // namespace

std::vector<plan::Precondition> conditions_of(const plan::StepVerdict& step) {
  auto conditions = step.gates;
  append(conditions, step.actions);
  return conditions;
}

std::vector<Callout> callouts_for(const Release& from, const Release& to, std::span<const source::OptionalStore> stores,
                                  const Options& options) {
  // Notes are for every site, so one site's policy and acceptances have no say.
  const Options general{.max_lag = options.max_lag, .facts = options.facts, .deployer = options.deployer};
  std::vector<Callout> callouts;
  std::set<std::string> reported_moves;
  const auto add = [&](Callout callout, const source::Switches& switches) {
    bool is_news = !callout.effects.empty();
    for (const auto& move : callout.moves) {
      is_news |= reported_moves.insert(move.owner + move.knob + move.to).second;
    }
    if (is_news) {
      callouts.push_back(std::move(callout));
      callouts.back().switches = switches;
    }
  };
  add(callout_for(from, to, general), {});
  for (const auto& store : stores) {
    if (store.is_new()) {
      continue;
    }
    add(callout_for({*with_only_its_datastores(*store.from.state, store), store.from.source},
                    {*with_only_its_datastores(*store.to.state, store), store.to.source}, general),
        store.switches);
  }
  return callouts;
}

}  // namespace belay::notes
