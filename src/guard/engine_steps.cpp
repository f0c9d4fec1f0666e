#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "guard/tables.hpp"
#include "judge/judge.hpp"
#include "plan/objects.hpp"
#include "rules/rule_table.hpp"
#include "state/evaluator.hpp"

namespace belay::guard {
namespace {

// A version as one number, as the policy computes it.
std::int64_t ordinal_of(const Version& version) {
  constexpr std::int64_t base = 1000;
  return (((version.major() * base) + version.minor()) * base) + version.patch();
}

// The versions at which the answer may change: the start of each known series and of the next two majors, and those
// that the engine's rules name. Each starts a range of versions that are judged alike.
std::vector<Version> range_starts(const Node& engine_file) {
  std::set<Version> starts;
  const auto add = [&](std::string_view text, std::size_t parts) {
    if (const auto version = Version::parse(text)) {
      starts.insert(version->series(parts).series(3));
    }
  };
  const auto majors_from = Version::parse(engine_file["majorsFrom"].spelling());
  for (const auto& release : engine_file["releases"].entries()) {
    add(release.key.view(), majors_from && majors_from <= Version::parse(release.key.view()) ? 1 : 2);
  }
  for (const auto* list : {"stops", "floors", "conversions"}) {
    for (const auto& entry : engine_file[list].items()) {
      add(entry["from"].spelling(), 3);
      add(entry["to"].spelling(), 3);
    }
  }
  for (int ahead = 0; ahead < 2 && !starts.empty(); ++ahead) {
    add(std::to_string(starts.rbegin()->major() + 1), 1);
  }
  return {starts.begin(), starts.end()};
}

// What stands before the version in a tag, such as `pg`; nothing if the tag does not spell the version out.
std::optional<std::string> version_prefix(std::string_view tag, const Version& version) {
  const auto at = tag.starts_with(version.text()) ? 0 : tag.rfind(version.text());
  if (at == std::string_view::npos) {
    return std::nullopt;
  }
  const auto before = tag.substr(0, at);
  const auto letters = before.substr(before.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1);
  return at == 0 || !letters.empty() ? std::optional(std::string(letters)) : std::nullopt;
}

// The first finding against a step that no fact would lift.
std::string refusal_in(const Report& report, bool refuses_unknown) {
  const auto found = std::ranges::find_if(report.findings, [&](const Finding& finding) {
    return finding.counts() && has_trait(finding.rule, RuleTrait::about_versions) && finding.path.ends_with("image") &&
           finding.severity >= (refuses_unknown ? Severity::unknown : Severity::blocked);
  });
  return found == report.findings.end() ? "" : found->rule;
}

}  // namespace

Node engine_step_tables(const state::State& state, const state::Datastore& datastore, const Judging& judging) {
  state::Evaluator evaluator(datastore, {&state.inventory()});
  const auto& knob = evaluator.knob(*datastore.model->knob(profile::Knob::Role::engine));
  const auto image = Image::parse(knob.value.text());
  const auto prefix = knob.version ? version_prefix(image.tag, *knob.version) : std::nullopt;
  if (!prefix) {
    return {};
  }
  const auto at_version = [&](const std::string& version) {
    const auto moved = Image{image.repository, *prefix + version}.text();
    const auto root = with_texts(datastore.object->root(), [&](std::string_view text) {
      return text == knob.value.text() ? moved : std::string(text);
    });
    return plan::state_like(state, {datastore.object->with_root(root)});
  };
  const auto starts = range_starts(evaluator.engine_file());
  const auto states = mapped(starts, [&](const Version& start) { return at_version(start.text()); });
  auto refused = Node::map();
  for (std::size_t from = 0; from < starts.size(); ++from) {
    // Within one range, only a step back can be refused.
    const auto later = at_version(fmt::format("{}.{}", starts[from].series().text(), starts[from].patch() + 1));
    for (std::size_t to = 0; to < starts.size(); ++to) {
      const auto report = judge::diff(from == to ? *later : *states[from], *states[to], judging.options);
      if (const auto rule = refusal_in(report, judging.refuses_unknown); !rule.empty()) {
        refused = refused.with(fmt::format("{}>{}", from + 1, to + 1), rule);
      }
    }
  }
  if (refused.is_empty()) {
    return {};
  }
  return Node::map({{"workload", datastore.object->name()},
                    {"kind", datastore.object->kind()},
                    {"engine", datastore.model->engine.render(evaluator.scope())},
                    {"image", fmt::format("(^|/){}:", replace_all(image.name(), ".", "[.]"))},
                    {"version", (prefix->empty() ? "^v?" : *prefix) + "[0-9]{1,4}([.][0-9]{1,3}){0,2}"},
                    {"starts", Node::list_of(mapped(starts, ordinal_of))},
                    {"refused", refused}});
}

}  // namespace belay::guard
