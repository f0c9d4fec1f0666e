#include "plan/search/candidate_moves.hpp"

#include <algorithm>

namespace belay::plan {

bool CandidateMoves::certifies(std::size_t stop, const MovableKnob& dial, const Version& version) const {
  const auto* release = stops_[stop].release;
  const auto& knob = dial.knob->name();
  return release == nullptr || release->certified_for(knob).empty() || release->certifies(knob, version);
}

bool CandidateMoves::outlasts(const Version& version, const Version& other, const MovableKnob& dial,
                              std::size_t stop) const {
  for (auto later = stop + 1; later < stops_.size(); ++later) {
    if (certifies(later, dial, version) && !certifies(later, dial, other)) {
      return true;
    }
  }
  return false;
}

bool CandidateMoves::certifies_all_of(std::size_t stop, std::size_t other) const {
  return std::ranges::all_of(dials_, [&](const MovableKnob& dial) {
    if (dial.role() != profile::Knob::Role::engine || !dial.from.version || !dial.to.version) {
      return true;
    }
    const auto is_lost = [&](const Version& version) {
      const bool is_on_the_way = *dial.from.version <= version && version <= *dial.to.version;
      return is_on_the_way && certifies(other, dial, version) && !certifies(stop, dial, version);
    };
    return !is_lost(*dial.from.version) && !is_lost(*dial.to.version) &&
           std::ranges::none_of(profile_->catalogue.builds(dial.knob->name()), is_lost, &profile::Build::version);
  });
}

bool CandidateMoves::is_worth_a_stop(std::size_t stop, SearchWidth reach) const {
  if (reach >= SearchWidth::stops || stops_[stop].is_exact) {
    return true;
  }
  const bool minors_count = profile_->operator_model->one_minor_at_a_time ||
                            std::ranges::count(dials_, profile::Knob::Role::resource, &MovableKnob::role) > 0;
  for (auto later = stop + 1; later < stops_.size(); ++later) {
    const bool can_stand_in = !minors_count || stops_[later].version->series() == stops_[stop].version->series();
    if (can_stand_in && certifies_all_of(later, stop)) {
      return false;
    }
  }
  return true;
}

std::vector<Version> CandidateMoves::resource_versions(const MovableKnob& dial, const Version& now, std::size_t stop,
                                                       SearchWidth reach) const {
  std::vector<Version> versions;
  const auto& own = stops_[stop].version;
  for (const auto& release : profile_->catalogue.releases()) {
    const auto& version = release.version;
    const bool is_ahead = reach == SearchWidth::all ? now < version : now.series() < version.series();
    if (is_ahead && (!own || version <= *own) && version <= *dial.to.version) {
      if (reach != SearchWidth::all && !versions.empty() && versions.back().series() == version.series()) {
        versions.pop_back();
      }
      versions.push_back(version);
    }
  }
  return versions;
}

std::vector<Version> CandidateMoves::engine_versions(const MovableKnob& dial, const Version& now, std::size_t stop,
                                                     SearchWidth reach) const {
  const auto& goal = *dial.to.version;
  const auto builds = profile_->catalogue.builds(dial.knob->name());
  std::vector<Version> versions;
  // The last one taken, while it is certified wherever the older builds of its series are.
  std::optional<Version> cover;
  for (auto i = builds.size(); i-- > 0;) {
    const auto& version = builds[i].version;
    if (reach == SearchWidth::all) {
      if (std::min(now, goal).series() <= version.series() && version.series() <= std::max(now, goal).series()) {
        versions.push_back(version);
      }
      continue;
    }
    if (version <= now || goal < version) {
      continue;
    }
    if (cover && (cover->series() != version.series() || outlasts(version, *cover, dial, stop))) {
      cover.reset();
    }
    const bool is_a_step = version.series() != now.series() && version.series() != goal.series();
    if (!cover && certifies(stop, dial, version) &&
        (is_a_step || version == goal || outlasts(version, now, dial, stop))) {
      versions.push_back(version);
      cover = version;
    }
  }
  return versions;
}

std::vector<Node> CandidateMoves::values(std::size_t index, const NodeVersions& at, SearchWidth reach) const {
  const auto& dial = dials_[index];
  const auto& now = at.knobs[index];
  const auto& stop = stops_[at.stop];
  std::vector<Node> values{at.setting.values[index]};
  const auto offer = [&](Node value) {
    if (std::ranges::find(values, value) == values.end()) {
      values.push_back(std::move(value));
    }
  };
  if (dial.role() == profile::Knob::Role::agent) {
    offer(reach == SearchWidth::all ? dial.to.as_written() : values.front());
    return values;
  }
  const bool is_too_early =
      dial.to.written && dial.to.version && at.stop + 1 < stops_.size() && stop.version &&
      (dial.role() == profile::Knob::Role::engine ? !certifies(at.stop, dial, *dial.to.version)
                                                  : stop.version->series() < dial.to.version->series());
  if (!is_too_early || reach == SearchWidth::all) {
    offer(dial.to.as_written());
  }
  std::vector<Version> versions;
  if (dial.role() == profile::Knob::Role::init) {
    versions.assign((dial.from.written || dial.to.written) && stop.version ? 1 : 0, stop.version.value_or(Version{}));
  } else if (now.version && dial.to.version) {
    versions = dial.role() == profile::Knob::Role::resource ? resource_versions(dial, *now.version, at.stop, reach)
                                                            : engine_versions(dial, *now.version, at.stop, reach);
  }
  for (const auto& version : versions) {
    const auto value = dial.value_for(version, profile_->catalogue);
    offer(value);
    // A vendor may change repository on the way, and only the judge knows at which build.
    if (auto image = Image::parse(value.text());
        dial.knob->is_image && dial.role() == profile::Knob::Role::engine && version != dial.to.version) {
      const auto earlier = Image::parse(dial.from.value.text());
      image.repository = earlier.name() == image.name() ? image.repository : earlier.repository;
      offer(image.text());
    }
  }
  if (reach >= SearchWidth::pinned && !dial.knob->written_once && at.stop + 1 < stops_.size()) {
    offer(now.value);
    offer(dial.role() == profile::Knob::Role::init ? at.operator_image : now.value);
  }
  return values;
}

// Agents ride along: to TO's with the last edit, and before that to what the running operator was released with.
KnobValues CandidateMoves::with_agents(KnobValues setting, const NodeVersions& at) const {
  bool is_last = setting.is_new;
  bool catches_up = false;
  for (std::size_t i = 0; i < dials_.size(); ++i) {
    const auto role = dials_[i].role();
    is_last = is_last && (role == profile::Knob::Role::agent || setting.values[i] == dials_[i].to.as_written());
    catches_up = catches_up || (role == profile::Knob::Role::resource && setting.values[i] != at.setting.values[i]);
  }
  if (is_last || !catches_up || !stops_[at.stop].release) {
    return is_last ? setting_of(dials_, true) : setting;
  }
  for (std::size_t i = 0; i < dials_.size(); ++i) {
    const auto& dial = dials_[i];
    const auto& now = at.knobs[i];
    if (dial.role() != profile::Knob::Role::agent || !now.written || !now.version || !dial.to.version) {
      continue;
    }
    for (const auto& build : profile_->catalogue.builds(dial.knob->name())) {
      const auto& version = build.version;
      if (*now.version < version && version <= *dial.to.version && version.major() == now.version->major() &&
          stops_[at.stop].release->certifies(dial.knob->name(), version)) {
        setting.values[i] = dial.value_for(version, profile_->catalogue);
      }
    }
  }
  return setting;
}

// A number that both ends keep equal to the engine's major has to move with it on the way too.
KnobValues CandidateMoves::with_major(KnobValues setting) const {
  const auto engine = std::ranges::find(dials_, profile::Knob::Role::engine, &MovableKnob::role);
  if (engine == dials_.end() || !engine->from.version || !engine->to.version) {
    return setting;
  }
  const auto& value = setting.values[static_cast<std::size_t>(engine - dials_.begin())];
  for (std::size_t i = 0; i < dials_.size(); ++i) {
    const auto& dial = dials_[i];
    if (dial.from.value != Node(engine->from.version->major()) || dial.to.value != Node(engine->to.version->major())) {
      continue;
    }
    const auto builds = profile_->catalogue.builds(engine->knob->name());
    const auto build = std::ranges::find(builds, Image::parse(value.text()).tag, &profile::Build::tag);
    if (value == engine->to.value || build != builds.end()) {
      setting.values[i] = value == engine->to.value ? dial.to.value : Node(build->version.major());
    }
  }
  return setting;
}

std::vector<KnobValues> CandidateMoves::edits(const NodeVersions& at, SearchWidth reach) const {
  std::vector<KnobValues> edits{{true}};
  if (!at.setting.is_new && !at.setting.is_converted) {
    edits.push_back({false});
  }
  if (!at.setting.is_new && at.api_version_moves) {
    edits.push_back({.is_converted = true});
  }
  for (std::size_t dial = 0; dial < dials_.size(); ++dial) {
    std::vector<KnobValues> longer;
    for (const auto& value : values(dial, at, reach)) {
      for (const auto& edit : edits) {
        longer.emplace_back(edit).values.push_back(value);
      }
    }
    edits = std::move(longer);
  }
  if (reach != SearchWidth::all) {
    for (auto& edit : edits) {
      edit = with_major(with_agents(std::move(edit), at));
    }
  }
  std::erase(edits, at.setting);
  return edits;
}

}  // namespace belay::plan
