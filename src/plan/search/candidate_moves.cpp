#include "plan/search/candidate_moves.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace belay::plan {

bool CandidateMoves::certifies(std::size_t stop, const MovableKnob& knob, const Version& version) const {
  const auto* release = stops_[stop].release;
  const auto& name = knob.definition->name();
  return release == nullptr || release->certified_for(name).empty() || release->certifies(name, version);
}

bool CandidateMoves::outlasts(const Version& version, const Version& other, const MovableKnob& knob,
                              std::size_t stop) const {
  for (auto later = stop + 1; later < stops_.size(); ++later) {
    if (certifies(later, knob, version) && !certifies(later, knob, other)) {
      return true;
    }
  }
  return false;
}

bool CandidateMoves::certifies_all_of(std::size_t stop, std::size_t other) const {
  return std::ranges::all_of(knobs_, [&](const MovableKnob& knob) {
    if (knob.role() != profile::Knob::Role::engine || !knob.from.version || !knob.to.version) {
      return true;
    }
    const auto is_lost = [&](const Version& version) {
      const bool is_on_the_way = *knob.from.version <= version && version <= *knob.to.version;
      return is_on_the_way && certifies(other, knob, version) && !certifies(stop, knob, version);
    };
    return !is_lost(*knob.from.version) && !is_lost(*knob.to.version) &&
           std::ranges::none_of(knob.builds, is_lost, &profile::Build::version);
  });
}

bool CandidateMoves::is_worth_a_stop(std::size_t stop, SearchWidth width) const {
  if (width >= SearchWidth::stops || stops_[stop].is_exact) {
    return true;
  }
  const bool minors_count = profile_->operator_model->one_minor_at_a_time ||
                            contains(knobs_, profile::Knob::Role::resource, &MovableKnob::role);
  for (auto later = stop + 1; later < stops_.size(); ++later) {
    const bool can_stand_in = !minors_count || stops_[later].version->series() == stops_[stop].version->series();
    if (can_stand_in && certifies_all_of(later, stop)) {
      return false;
    }
  }
  return true;
}

std::vector<Version> CandidateMoves::resource_versions(const MovableKnob& knob, const Version& now, std::size_t stop,
                                                       SearchWidth width) const {
  std::vector<Version> versions;
  const auto& own = stops_[stop].version;
  for (const auto& release : profile_->catalogue.releases()) {
    const auto& version = release.version;
    const bool is_ahead = width == SearchWidth::all ? now < version : now.series() < version.series();
    if (is_ahead && (!own || version <= *own) && version <= *knob.to.version) {
      if (width != SearchWidth::all && !versions.empty() && versions.back().series() == version.series()) {
        versions.pop_back();
      }
      versions.push_back(version);
    }
  }
  return versions;
}

std::vector<Version> CandidateMoves::engine_versions(const MovableKnob& knob, const Version& now, std::size_t stop,
                                                     SearchWidth width) const {
  const auto& goal = *knob.to.version;
  const auto& builds = knob.builds;
  std::vector<Version> versions;
  // The last build that was offered. An older one of its series is skipped unless it stays certified for longer.
  std::optional<Version> cover;
  for (auto i = builds.size(); i-- > 0;) {
    const auto& version = builds[i].version;
    if (width == SearchWidth::all) {
      if (std::min(now, goal).series() <= version.series() && version.series() <= std::max(now, goal).series()) {
        versions.push_back(version);
      }
      continue;
    }
    if (version <= now || goal < version) {
      continue;
    }
    if (cover && (cover->series() != version.series() || outlasts(version, *cover, knob, stop))) {
      cover.reset();
    }
    const bool is_a_step = version.series() != now.series() && version.series() != goal.series();
    if (!cover && certifies(stop, knob, version) &&
        (is_a_step || version == goal || outlasts(version, now, knob, stop))) {
      versions.push_back(version);
      cover = version;
    }
  }
  return versions;
}

std::vector<Node> CandidateMoves::values(std::size_t index, const NodeVersions& at, SearchWidth width) const {
  const auto& knob = knobs_[index];
  const auto& now = at.effective[index];
  const auto& stop = stops_[at.stop];
  std::vector<Node> values{at.knob_values.values[index]};
  const auto offer = [&](Node value) {
    if (!contains(values, value)) {
      values.push_back(std::move(value));
    }
  };
  if (knob.role() == profile::Knob::Role::agent) {
    if (width == SearchWidth::all) {
      offer(knob.to.as_written());
    }
    return values;
  }
  const bool is_too_early =
      knob.to.written && knob.to.version && at.stop + 1 < stops_.size() && stop.version &&
      (knob.role() == profile::Knob::Role::engine ? !certifies(at.stop, knob, *knob.to.version)
                                                  : stop.version->series() < knob.to.version->series());
  if (!is_too_early || width == SearchWidth::all) {
    offer(knob.to.as_written());
  }
  std::vector<Version> versions;
  if (knob.role() == profile::Knob::Role::init) {
    if ((knob.from.written || knob.to.written) && stop.version) {
      versions.push_back(*stop.version);
    }
  } else if (now.version && knob.to.version) {
    versions = knob.role() == profile::Knob::Role::resource ? resource_versions(knob, *now.version, at.stop, width)
                                                            : engine_versions(knob, *now.version, at.stop, width);
  }
  for (const auto& version : versions) {
    const auto value = knob.value_for(version, profile_->catalogue);
    offer(value);
    // A vendor may change repository on the way, and only the judge knows at which build.
    if (auto image = Image::parse(value.text());
        knob.definition->is_image && knob.role() == profile::Knob::Role::engine && version != knob.to.version) {
      const auto earlier = Image::parse(knob.from.value.text());
      if (earlier.name() != image.name()) {
        image.repository = earlier.repository;
      }
      offer(image.text());
    }
  }
  if (width >= SearchWidth::pinned && !knob.definition->written_once && at.stop + 1 < stops_.size()) {
    offer(now.value);
    if (knob.role() == profile::Knob::Role::init) {
      offer(at.operator_image);
    }
  }
  return values;
}

// Agents get no edit of their own. They take TO's values with the last edit. Before that, when the resource version
// moves, they move to the builds that the running operator certifies.
KnobValues CandidateMoves::with_agents(KnobValues knob_values, const NodeVersions& at) const {
  bool is_last = knob_values.is_target;
  bool catches_up = false;
  for (std::size_t i = 0; i < knobs_.size(); ++i) {
    const auto role = knobs_[i].role();
    is_last = is_last && (role == profile::Knob::Role::agent || knob_values.values[i] == knobs_[i].to.as_written());
    catches_up =
        catches_up || (role == profile::Knob::Role::resource && knob_values.values[i] != at.knob_values.values[i]);
  }
  if (is_last) {
    return written_values(knobs_, true);
  }
  if (!catches_up || !stops_[at.stop].release) {
    return knob_values;
  }
  for (std::size_t i = 0; i < knobs_.size(); ++i) {
    const auto& knob = knobs_[i];
    const auto& now = at.effective[i];
    if (knob.role() != profile::Knob::Role::agent || !now.written || !now.version || !knob.to.version) {
      continue;
    }
    for (const auto& build : profile_->catalogue.builds(knob.definition->name())) {
      const auto& version = build.version;
      if (*now.version < version && version <= *knob.to.version && version.major() == now.version->major() &&
          stops_[at.stop].release->certifies(knob.definition->name(), version)) {
        knob_values.values[i] = knob.value_for(version, profile_->catalogue);
      }
    }
  }
  return knob_values;
}

// A field that repeats the engine's major version in both FROM and TO must follow it on every rung.
KnobValues CandidateMoves::with_major(KnobValues knob_values) const {
  const auto engine = std::ranges::find(knobs_, profile::Knob::Role::engine, &MovableKnob::role);
  if (engine == knobs_.end() || !engine->from.version || !engine->to.version) {
    return knob_values;
  }
  const auto& value = knob_values.values[static_cast<std::size_t>(engine - knobs_.begin())];
  for (std::size_t i = 0; i < knobs_.size(); ++i) {
    const auto& knob = knobs_[i];
    if (knob.from.value != Node(engine->from.version->major()) || knob.to.value != Node(engine->to.version->major())) {
      continue;
    }
    const auto builds = profile_->catalogue.builds(engine->definition->name());
    const auto build = std::ranges::find(builds, Image::parse(value.text()).tag, &profile::Build::tag);
    if (value == engine->to.value) {
      knob_values.values[i] = knob.to.value;
    } else if (build != builds.end()) {
      knob_values.values[i] = build->version.major();
    }
  }
  return knob_values;
}

std::vector<KnobValues> CandidateMoves::edits(const NodeVersions& at, SearchWidth width) const {
  std::vector<KnobValues> edits{{.is_target = true}};
  if (!at.knob_values.is_target && !at.knob_values.is_converted) {
    edits.push_back({.is_target = false});
  }
  if (!at.knob_values.is_target && at.api_version_moves) {
    edits.push_back({.is_converted = true});
  }
  for (std::size_t knob = 0; knob < knobs_.size(); ++knob) {
    std::vector<KnobValues> longer;
    for (const auto& value : values(knob, at, width)) {
      for (const auto& edit : edits) {
        longer.emplace_back(edit).values.push_back(value);
      }
    }
    edits = std::move(longer);
  }
  if (width != SearchWidth::all) {
    for (auto& edit : edits) {
      edit = with_major(with_agents(std::move(edit), at));
    }
  }
  std::erase(edits, at.knob_values);
  return edits;
}

}  // namespace belay::plan
