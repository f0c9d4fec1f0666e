#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "notes/callout.hpp"
#include "plan/rungs/judge_step.hpp"
#include "plan/rungs/state_at_versions.hpp"
#include "state/images.hpp"

namespace belay::notes {
namespace {

// What the catalogue has below a version, newest first.
std::vector<Version> versions_below(const Version& top, const profile::Catalogue& catalogue,
                                    const profile::Knob* engine) {
  auto versions = engine ? mapped(catalogue.builds(engine->name()), &profile::Build::version)
                         : mapped(catalogue.releases(), &profile::CatalogueRelease::version);
  std::erase_if(versions, [&](const Version& version) { return version >= top; });
  std::ranges::reverse(versions);
  return versions;
}

// Turns one knob of TO back, version by version, until the judge refuses the step from there.
class OldestVersionSearch {
public:
  OldestVersionSearch(const state::State& to, const Options& options) : to_(&to), options_(&options) {
    for (const auto& fault : plan::judge_step(*plan::state_like(to, {}), to, options).blockers) {
      own_faults_.insert(fault.rule);
    }
  }

  void sound(OldestUpgradable floor, const std::vector<Version>& older,
             const std::function<Object(const Version&)>& at) {
    const auto is_same = [&](const OldestUpgradable& other) {
      return other.owner == floor.owner && other.knob == floor.knob;
    };
    if (older.empty() || std::ranges::any_of(floors_, is_same)) {
      return;
    }
    for (const auto& version : older) {
      auto step = plan::judge_step(*plan::with_objects(*to_, {at(version)}), *to_, *options_);
      auto& obstacles = step.blockers;
      std::erase_if(obstacles, [&](const Finding& obstacle) { return own_faults_.contains(obstacle.rule); });
      if (!obstacles.empty()) {
        floor.refused = version;
        floor.reason = obstacles.front().message;
        break;
      }
      floor.oldest = version;
      floor.conditions = conditions_of(step);
    }
    floors_.push_back(std::move(floor));
  }

  // Where nothing is known of such an operator, `otherwise`.
  Version oldest_operator(const profile::Profile& profile, const Version& otherwise) const {
    const auto* floor = find_by(floors_, profile.title, &OldestUpgradable::owner);
    return floor ? floor->oldest : otherwise;
  }

  std::vector<OldestUpgradable> take() { return std::move(floors_); }

private:
  const state::State* to_;
  const Options* options_;
  std::set<std::string> own_faults_;  // TO has them wherever one comes from
  std::vector<OldestUpgradable> floors_;
};

// No site that may take the operator's step runs an engine that only older operators certify.
void keep_engines_in_use(std::vector<Version>& engines, const profile::Knob& knob, const profile::Catalogue& catalogue,
                         const Version& oldest_operator) {
  std::erase_if(engines, [&](const Version& engine) {
    return std::ranges::none_of(catalogue.releases(), [&](const profile::CatalogueRelease& release) {
      return release.version >= oldest_operator &&
             (release.certified_for(knob.name()).empty() || release.certifies(knob.name(), engine));
    });
  });
}

// The resource with one knob turned back from `top`. A knob that names the engine's series, as a data format does, goes
// with the engine: without it the step would be judged from a state that nobody has.
Object turned_back(const state::State& state, const state::Datastore& datastore, const profile::Knob& knob,
                   const Version& top, const Version& version) {
  return plan::resource_at_versions(state, datastore, [&](const plan::MovableKnob& dial) -> std::optional<Version> {
    if (dial.knob == &knob) {
      return version;
    }
    const auto& own = dial.to.version;
    const bool follows = knob.role == profile::Knob::Role::engine && dial.role() == profile::Knob::Role::agent &&
                         !dial.knob->is_image && dial.to.written && own && top.is_in(*own);
    return follows ? std::optional(version.series(own->precision())) : std::nullopt;
  });
}

// The engine that a site on an older operator release runs: the newest that it certifies, up to FROM's.
std::optional<Version> engine_under(const profile::CatalogueRelease& release, const plan::MovableKnob& dial,
                                    const profile::Catalogue& catalogue) {
  if (!dial.to.version || !dial.to.written || release.certifies(dial.knob->name(), *dial.to.version)) {
    return std::nullopt;
  }
  for (const auto& version : versions_below(*dial.to.version, catalogue, dial.knob)) {
    if (release.certifies(dial.knob->name(), version)) {
      return version;
    }
  }
  return std::nullopt;
}

// FROM as it would stand on the release of an operator that `floor` refuses.
plan::SharedState back_at(const state::State& from, const OldestUpgradable& floor) {
  std::vector<Object> older;
  for (const auto& running : from.operators()) {
    if (running.profile->title == floor.owner && running.version) {
      older.push_back(plan::operator_at_version(from, running, *floor.refused));
    }
  }
  for (const auto& datastore : from.datastores()) {
    const auto& catalogue = datastore.profile->catalogue;
    if (datastore.profile->title == floor.owner) {
      older.push_back(plan::resource_at_versions(from, datastore, [&](const plan::MovableKnob& dial) {
        if (dial.role() == profile::Knob::Role::engine) {
          return engine_under(*catalogue.release(*floor.refused), dial, catalogue);
        }
        return plan::names_the_operator(dial) ? floor.refused : std::nullopt;
      }));
    }
  }
  return plan::with_objects(from, older);
}

}  // namespace

std::vector<OldestUpgradable> floors_of(const state::State& to, const std::vector<Move>& moves,
                                        const Options& options) {
  const auto state = plan::crds_left_out(to);
  const auto moved = [&](const Object& object, std::string_view knob) {
    return std::ranges::any_of(
        moves, [&](const Move& move) { return move.knob == knob && move.object == object.display_name(); });
  };
  OldestVersionSearch sounding(*state, options);
  for (const auto& running : state->operators()) {
    if (running.version && moved(*running.object, profile::Catalogue::operator_knob)) {
      sounding.sound({running.profile->title, std::string(profile::Catalogue::operator_knob), *running.version,
                      running.profile->operator_model->one_minor_at_a_time},
                     versions_below(*running.version, running.profile->catalogue, nullptr),
                     [&](const Version& version) { return plan::operator_at_version(*state, running, version); });
    }
  }
  for (const auto& datastore : state->datastores()) {
    state::Evaluator subject(datastore, {&state->inventory()});
    for (const auto& knob : datastore.model->knobs) {
      const auto top = subject.knob(knob).version;
      const bool is_engine = knob.role == profile::Knob::Role::engine;
      if (!top || !moved(*datastore.object, knob.name()) ||
          (!is_engine && knob.role != profile::Knob::Role::resource)) {
        continue;
      }
      const auto& catalogue = datastore.profile->catalogue;
      auto older = versions_below(*top, catalogue, is_engine ? &knob : nullptr);
      if (const auto* running = datastore.run_by; is_engine && running && running->release) {
        keep_engines_in_use(older, knob, catalogue, sounding.oldest_operator(*datastore.profile, *running->version));
      }
      sounding.sound({datastore.model->engine.render(subject.scope()), knob.name(), *top}, older,
                     [&](const Version& version) { return turned_back(*state, datastore, knob, *top, version); });
    }
  }
  return sounding.take();
}

std::optional<UpgradePath> detour_for(const state::State& from, const state::State& to, const Callout& callout,
                                      const Options& options) {
  // Which CRDs serve a rung depends on the releases at hand, and notes name versions alone.
  auto start = plan::crds_left_out(from);
  UpgradePath detour;
  if (callout.refusals.empty()) {
    const auto floor = std::ranges::find_if(callout.floors, [](const OldestUpgradable& each) {
      return each.knob == profile::Catalogue::operator_knob && each.refused;
    });
    if (floor == callout.floors.end()) {
      return std::nullopt;
    }
    start = back_at(*start, *floor);
    detour.start = floor->knob + " " + floor->refused->text();
  }
  detour.ladder = plan::find_ladder(*start, *plan::crds_left_out(to), options);
  detour.images = plan::images_of(detour.ladder);
  for (const auto& pulled : {state::all_images(*start), state::all_images(to)}) {
    std::erase_if(detour.images, [&](const std::string& image) { return std::ranges::binary_search(pulled, image); });
  }
  return detour;
}

}  // namespace belay::notes
