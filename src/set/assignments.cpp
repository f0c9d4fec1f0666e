#include "set/assignments.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/quantity.hpp"
#include "base/text.hpp"
#include "judge/judge.hpp"
#include "plan/rungs/state_at_versions.hpp"
#include "set/field_edits.hpp"

namespace belay::set {
namespace {

constexpr std::string_view latest = "latest";

std::string_view expected_value(const Assignment& assignment) {
  using enum Assignment::Word;
  if (assignment.word == own_operator || assignment.word == version) {
    const bool is_valid = assignment.value == latest || Version::parse(assignment.value);
    return is_valid ? "" : "a version, such as 8.0 or 8.0.12, or latest";
  }
  if (assignment.word == members) {
    const auto count = parse_integer(assignment.value).value_or(-1);
    return count >= 0 && count < 100'000 ? "" : "a number of members, such as 3";
  }
  const auto size = Quantity::parse(assignment.value);
  if (assignment.word == cpu) {
    return size && size->value() > 0 ? "" : "a quantity, such as 2 or 500m";
  }
  if (assignment.word == config || size >= Quantity::parse("1Mi")) {
    return "";
  }
  return "a quantity, such as 8Gi or 512Mi";
}

std::string full_name(const Object& object) { return fmt::format("{}/{}", object.kind(), object.display_name()); }

std::vector<const state::Datastore*> datastores_named(const state::State& state, std::string_view name) {
  std::vector<const state::Datastore*> named;
  std::vector<std::string> all;
  for (const auto& datastore : state.datastores()) {
    const auto& object = *datastore.object;
    all.push_back(full_name(object));
    if (name.empty() || object.is_named(name) || name == full_name(object)) {
      named.push_back(&datastore);
    }
  }
  if (named.empty() && !name.empty()) {
    throw Error("the source has no datastore {}{}{}", name, all.empty() ? "" : "; it has ", listing(all, 10));
  }
  return named;
}

const state::Datastore& only_datastore(const state::State& state, std::string_view name) {
  const auto named = datastores_named(state, name);
  if (named.empty()) {
    throw Error("the source has no datastore that a profile knows; 'belay profile list' names the profiles");
  }
  if (named.size() > 1) {
    const auto names = mapped(named, [](const state::Datastore* each) { return full_name(*each->object); });
    throw Error("{} could be meant; name one after the source: {}", count_of(named.size(), "datastore"),
                listing(names, 10));
  }
  return *named.front();
}

const state::Operator& only_operator(const state::State& state, std::string_view name) {
  const auto* running =
      name.empty() && state.operators().size() == 1 ? state.operators().data() : only_datastore(state, name).run_by;
  if (!running) {
    throw Error("the source has no operator that runs this datastore; if one is installed apart, join its source: A,B");
  }
  if (!running->version) {
    throw Error("{} does not tell the operator's version; give it a version tag first", running->image.text());
  }
  return *running;
}

// Moves the operator to the newest release of the series that was typed, or with none of all, along with the resource
// fields that name its version.
plan::SharedState with_operator(const state::State& state, std::string_view name, const std::optional<Version>& typed) {
  const auto& running = only_operator(state, name);
  auto version = typed.value_or(*running.version);
  for (const auto& release : running.profile->catalogue.releases()) {
    if (typed ? release.version.is_in(*typed) : version < release.version && !release.version.is_prerelease()) {
      version = release.version;
    }
  }
  std::vector<Object> changed;
  if (version != running.version) {
    changed.push_back(plan::operator_at_version(state, running, version));
  }
  for (const auto* datastore : datastores_named(state, name)) {
    if (datastore->run_by == &running) {
      changed.push_back(plan::resource_at_versions(state, *datastore, [&](const plan::MovableKnob& knob) {
        return plan::names_the_operator(knob) ? std::optional(version) : std::nullopt;
      }));
    }
  }
  return plan::with_objects(state, changed);
}

// The newest build of the series that was typed, among those that its operator certifies if there are any.
Version build_for(const Version& typed, state::Evaluator& evaluator, const profile::Knob& engine) {
  const auto* release = evaluator.run_by() ? evaluator.run_by()->release : nullptr;
  std::optional<Version> newest;
  std::optional<Version> certified;
  for (const auto& build : evaluator.builds(engine)) {
    if (!build.version.is_in(typed)) {
      continue;
    }
    newest = build.version;
    if (release && release->certifies(engine.name(), build.version)) {
      certified = build.version;
    }
  }
  return certified.value_or(newest.value_or(typed));
}

// The newest known version that its operator certifies, and never one below that which runs.
Version latest_build(state::Evaluator& evaluator, const profile::Knob& engine) {
  auto known = mapped(evaluator.builds(engine), &profile::Build::version);
  const auto* release = evaluator.run_by() ? evaluator.run_by()->release : nullptr;
  const auto certified = release ? release->certified_for(engine.name()) : std::span<const profile::VersionRange>{};
  // An operator that certifies whole ranges takes any of the engine's releases in them.
  const auto file = evaluator.engine_file();
  for (const auto& entry : file["releases"].entries()) {
    const auto version = *Version::parse(entry.key.view());
    if (std::ranges::any_of(certified, [&](const profile::VersionRange& range) {
          return range.lowest != range.highest && range.contains(version);
        })) {
      known.push_back(version);
    }
  }
  std::erase_if(
      known, [&](const Version& version) { return !certified.empty() && !release->certifies(engine.name(), version); });
  if (known.empty()) {
    throw Error("belay knows no release of {} that {} could run; give a version",
                evaluator.model().engine.render(evaluator.scope()), evaluator.object().display_name());
  }
  if (const auto& running = evaluator.knob(engine).version) {
    known.push_back(*running);
  }
  return std::ranges::max(known);
}

plan::SharedState with_engine(const state::State& state, const state::Datastore& datastore,
                              const std::optional<Version>& typed) {
  bool is_mapped = false;
  const auto* engine = datastore.model->knob(profile::Knob::Role::engine);
  state::Evaluator evaluator(datastore, {&state.inventory()});
  Version version;
  if (engine) {
    version = typed ? build_for(*typed, evaluator, *engine) : latest_build(evaluator, *engine);
  }
  const auto resource = plan::resource_at_versions(state, datastore, [&](const plan::MovableKnob& knob) {
    is_mapped = is_mapped || knob.definition == engine;
    // Some resources repeat the engine's major as a number.
    const bool is_major = knob.role() == profile::Knob::Role::agent && knob.to.value.integer();
    return knob.definition == engine || is_major ? std::optional(version) : std::nullopt;
  });
  if (!is_mapped) {
    throw Error("the {} profile maps no field of {} to 'version'", datastore.profile->name,
                datastore.object->display_name());
  }
  return plan::with_objects(state, {resource});
}

// In a diff an ignored edit is only advice. Here it is all that was asked for.
void require_effect(const state::State& before, const state::State& after, const Assignment& assignment,
                    const Options& options) {
  const auto is_ignored = [](const Finding& finding) { return finding.rule == "edit-ignored"; };
  const auto earlier = mapped(filtered(judge::check(before, options).findings, is_ignored), &Finding::message);
  for (const auto& finding : filtered(judge::diff(before, after, options).findings, is_ignored)) {
    if (!contains(earlier, finding.message)) {
      throw Error("{}={} would not take effect: {}\nFix: {}", assignment.key, assignment.value, finding.message,
                  finding.fix);
    }
  }
}

}  // namespace

Assignment Assignment::parse(std::string_view text) {
  static constexpr auto words =
      std::to_array<std::string_view>({"operator", "version", "members", "storage", "cpu", "memory"});
  const auto key = text.substr(0, text.find('='));
  if (key.size() == text.size()) {
    throw Error("expected KEY=VALUE, such as members=5; only the first word after the source may name a datastore");
  }
  const Assignment assignment{static_cast<Word>(std::ranges::find(words, key) - words.begin()), std::string(key),
                              std::string(text.substr(key.size() + 1))};
  if (assignment.word == Word::config && (!key.starts_with("config.") || key.ends_with('.') || key.contains(".."))) {
    throw Error("'{}' cannot be set; the words are {} and config.KEY", key, join(words, ", "));
  }
  if (const auto expected = expected_value(assignment); !expected.empty()) {
    throw Error("{} takes {}, not '{}'", key, expected, assignment.value);
  }
  return assignment;
}

plan::SharedState apply_assignments(const state::State& state, const Assignments& assignments, const Options& options) {
  // The operator first, since it decides which builds and fields there are.
  auto ordered = assignments.all;
  std::ranges::stable_sort(ordered, {}, &Assignment::word);
  auto edited = plan::with_objects(state, {});
  for (const auto& assignment : ordered) {
    if (std::ranges::count(ordered, assignment.key, &Assignment::key) > 1) {
      throw Error("{} is given twice", assignment.key);
    }
    if (assignment.word == Assignment::Word::own_operator) {
      edited = with_operator(*edited, assignments.datastore, Version::parse(assignment.value));
    } else if (assignment.word == Assignment::Word::version) {
      edited = with_engine(*edited, only_datastore(*edited, assignments.datastore), Version::parse(assignment.value));
    } else {
      auto next =
          with_fields(*edited, only_datastore(*edited, assignments.datastore), assignments.groups, assignment, options);
      require_effect(*edited, *next, assignment, options);
      edited = std::move(next);
    }
  }
  return edited;
}

}  // namespace belay::set
