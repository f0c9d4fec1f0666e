#include <algorithm>

#include "base/lists.hpp"
#include "notes/callout.hpp"
#include "plan/rungs/judge_step.hpp"
#include "plan/rungs/state_at_versions.hpp"
#include "planfile/plan_inputs.hpp"
#include "state/images.hpp"

namespace belay::notes {
namespace {

// What the catalogue has below a version, newest first.
std::vector<Version> versions_below(const Version& target, const profile::Catalogue& catalogue,
                                    const profile::Knob* engine) {
  auto versions = engine ? mapped(catalogue.builds(engine->name()), &profile::Build::version)
                         : mapped(catalogue.releases(), &profile::CatalogueRelease::version);
  std::erase_if(versions, [&](const Version& version) { return version >= target; });
  std::ranges::reverse(versions);
  return versions;
}

// Lowers one knob of TO, version by version, until the judge refuses the step from there to TO. `at` gives the object
// with the knob at a version. A knob that `limits` already has is not searched again.
void search_back(OldestUpgradable limit, const std::vector<Version>& older,
                 const std::function<Object(const Version&)>& at, const state::State& to, const Options& options,
                 std::vector<OldestUpgradable>& limits) {
  const auto is_same = [&](const OldestUpgradable& other) {
    return other.owner == limit.owner && other.knob == limit.knob;
  };
  if (older.empty() || std::ranges::any_of(limits, is_same)) {
    return;
  }
  // The rules that TO breaks whatever the starting state.
  const auto own_faults = plan::judge_step(*plan::state_like(to, {}), to, options).blockers;
  for (const auto& version : older) {
    auto step = plan::judge_step(*plan::with_objects(to, {at(version)}), to, options);
    std::erase_if(step.blockers, [&](const Finding& each) { return contains(own_faults, each.rule, &Finding::rule); });
    if (!step.blockers.empty()) {
      limit.refused = version;
      limit.reason = step.blockers.front().message;
      break;
    }
    limit.oldest = version;
    limit.conditions = conditions_of(step);
  }
  limits.push_back(std::move(limit));
}

// Drops the engines that only operators older than `oldest_operator` certify, since no site that can upgrade runs them.
void keep_engines_in_use(std::vector<Version>& engines, const profile::Knob& knob, const profile::Catalogue& catalogue,
                         const Version& oldest_operator) {
  std::erase_if(engines, [&](const Version& engine) {
    return std::ranges::none_of(catalogue.releases(), [&](const profile::CatalogueRelease& release) {
      return release.version >= oldest_operator &&
             (release.certified_for(knob.name()).empty() || release.certifies(knob.name(), engine));
    });
  });
}

// The resource with one knob lowered from `target` to `version`. A knob that repeats the engine's series, such as a
// data format, is lowered with the engine, since no real site has them apart.
Object with_older_knob(const state::State& state, const state::Datastore& datastore, const profile::Knob& lowered,
                       const Version& target, const Version& version) {
  return plan::resource_at_versions(state, datastore, [&](const plan::MovableKnob& knob) -> std::optional<Version> {
    if (knob.definition == &lowered) {
      return version;
    }
    const auto& own = knob.to.version;
    const bool follows = lowered.role == profile::Knob::Role::engine && knob.role() == profile::Knob::Role::agent &&
                         !knob.definition->is_image && knob.to.written && own && target.is_in(*own);
    return follows ? std::optional(version.series(own->precision())) : std::nullopt;
  });
}

// The engine that a site on an older operator release runs: the newest that it certifies, up to FROM's.
std::optional<Version> engine_under(const profile::CatalogueRelease& release, const plan::MovableKnob& knob,
                                    const profile::Catalogue& catalogue) {
  if (!knob.to.version || !knob.to.written || release.certifies(knob.definition->name(), *knob.to.version)) {
    return std::nullopt;
  }
  for (const auto& version : versions_below(*knob.to.version, catalogue, knob.definition)) {
    if (release.certifies(knob.definition->name(), version)) {
      return version;
    }
  }
  return std::nullopt;
}

// FROM as it would be on the operator release that `limit` refuses.
plan::SharedState at_refused_operator(const state::State& from, const OldestUpgradable& limit) {
  std::vector<Object> older;
  for (const auto& running : from.operators()) {
    if (running.profile->title == limit.owner && running.version) {
      older.push_back(plan::operator_at_version(from, running, *limit.refused));
    }
  }
  for (const auto& datastore : from.datastores()) {
    const auto& catalogue = datastore.profile->catalogue;
    if (datastore.profile->title == limit.owner) {
      older.push_back(plan::resource_at_versions(from, datastore, [&](const plan::MovableKnob& knob) {
        if (knob.role() == profile::Knob::Role::engine) {
          return engine_under(*catalogue.release(*limit.refused), knob, catalogue);
        }
        return plan::names_the_operator(knob) ? limit.refused : std::nullopt;
      }));
    }
  }
  return plan::with_objects(from, older);
}

// Makes a chart leave out what the release's state leaves out.
void leave_out_the_same(plan::ChartRenderer& chart, const Release& release, const state::State& kept) {
  chart.render = [render = chart.render, &release, &kept](const Node& pins) {
    auto manifests = render(pins);
    std::erase_if(manifests.objects, [&](const Object& object) {
      const auto is_same = [&](const Object& other) {
        return other.kind() == object.kind() && other.name() == object.name();
      };
      return std::ranges::any_of(release.source.manifests.objects, is_same) &&
             std::ranges::none_of(kept.inventory().objects(), is_same);
    });
    return manifests;
  };
}

// None unless both releases are charts.
plan::PlanInputs chart_inputs(const Release& from, const state::State& start, const Release& to,
                              const state::State& goal) {
  plan::PlanInputs inputs;
  for (const auto& pair : planfile::pair_charts(from.source, to.source)) {
    if (!pair.earlier) {
      return {};
    }
    auto& chart = inputs.charts.emplace_back(planfile::plan_inputs_of(pair));
    leave_out_the_same(*chart.earlier, from, start);
    leave_out_the_same(chart.own, to, goal);
  }
  return inputs;
}

}  // namespace

std::vector<OldestUpgradable> find_oldest_versions(const state::State& to, const std::vector<Move>& moves,
                                                   const Options& options) {
  const auto state = plan::without_objects(to, is_crd);
  const auto moved = [&](const Object& object, std::string_view knob) {
    return std::ranges::any_of(
        moves, [&](const Move& move) { return move.knob == knob && move.object == object.display_name(); });
  };
  std::vector<OldestUpgradable> limits;
  for (const auto& running : state->operators()) {
    if (running.version && moved(*running.object, profile::Catalogue::operator_knob)) {
      search_back(
          {running.profile->title, std::string(profile::Catalogue::operator_knob), *running.version,
           running.profile->operator_model->one_minor_at_a_time},
          versions_below(*running.version, running.profile->catalogue, nullptr),
          [&](const Version& version) { return plan::operator_at_version(*state, running, version); }, *state, options,
          limits);
    }
  }
  for (const auto& datastore : state->datastores()) {
    state::Evaluator evaluator(datastore, {&state->inventory()});
    for (const auto& knob : datastore.model->knobs) {
      const auto target = evaluator.knob(knob).version;
      const bool is_engine = knob.role == profile::Knob::Role::engine;
      if (!target || !moved(*datastore.object, knob.name()) ||
          (!is_engine && knob.role != profile::Knob::Role::resource)) {
        continue;
      }
      const auto& catalogue = datastore.profile->catalogue;
      auto older = versions_below(*target, catalogue, is_engine ? &knob : nullptr);
      if (const auto* running = datastore.run_by; is_engine && running && running->release) {
        const auto* limit = find_by(limits, datastore.profile->title, &OldestUpgradable::owner);
        keep_engines_in_use(older, knob, catalogue, limit ? limit->oldest : *running->version);
      }
      search_back(
          {datastore.model->engine.render(evaluator.scope()), knob.name(), *target}, older,
          [&](const Version& version) { return with_older_knob(*state, datastore, knob, *target, version); }, *state,
          options, limits);
    }
  }
  return limits;
}

std::optional<UpgradePath> find_upgrade_path(const Release& from, const Release& to, const Callout& callout,
                                             const Options& options) {
  // Which CRDs serve a rung depends on the releases at hand, and notes name versions alone.
  auto start = plan::without_objects(from.state, is_crd);
  const auto goal = plan::without_objects(to.state, is_crd);
  plan::PlanInputs inputs;
  UpgradePath upgrade_path;
  if (callout.refusals.empty()) {
    const auto limit = std::ranges::find_if(callout.oldest_versions, [](const OldestUpgradable& each) {
      return each.knob == profile::Catalogue::operator_knob && each.refused;
    });
    if (limit == callout.oldest_versions.end()) {
      return std::nullopt;
    }
    start = at_refused_operator(*start, *limit);
    upgrade_path.start = limit->knob + " " + limit->refused->text();
  } else {
    inputs = chart_inputs(from, *start, to, *goal);
  }
  upgrade_path.ladder = plan::find_ladder(*start, *goal, options, inputs);
  if (upgrade_path.ladder.caveats.unrendered_rung > 0) {
    upgrade_path.unrendered = upgrade_path.ladder.blockers.front().message;
    upgrade_path.ladder = plan::find_ladder(*start, *goal, options);
  }
  upgrade_path.images = plan::images_of(upgrade_path.ladder);
  for (const auto& pulled : {state::all_images(*start), state::all_images(to.state)}) {
    std::erase_if(upgrade_path.images,
                  [&](const std::string& image) { return std::ranges::binary_search(pulled, image); });
  }
  return upgrade_path;
}

}  // namespace belay::notes
