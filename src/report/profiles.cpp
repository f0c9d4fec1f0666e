#include "report/profiles.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "report/json.hpp"
#include "report/markdown.hpp"

namespace belay::report {
namespace {

std::string release_span(const profile::Profile& profile) {
  const auto releases = profile.catalogue.releases();
  return releases.empty() ? ""
                          : fmt::format("{} to {}", releases.front().version.text(), releases.back().version.text());
}

std::string steps_with(const profile::Profile& profile, std::string_view support) {
  std::vector<std::string> steps;
  for (const auto& capability : profile.lifecycle) {
    if (capability.support == support) {
      steps.push_back(capability.step);
    }
  }
  return join(steps, ", ");
}

std::vector<Row> lifecycle_rows(const profile::Profile& profile, bool with_notes) {
  std::vector<Row> rows;
  if (with_notes) {
    for (const auto& [step, support, note] : profile.lifecycle) {
      rows.push_back({step, support, line_of(note)});
    }
    return rows;
  }
  for (const auto& [support, words] : {std::pair{"automatic", "by itself"},
                                       {"flag", "behind a flag"},
                                       {"manual", "not at all"},
                                       {"unknown", "unknown"}}) {
    if (auto steps = steps_with(profile, support); !steps.empty()) {
      rows.push_back({words, std::move(steps)});
    }
  }
  return rows;
}

Node profile_json(const profile::Profile* profile) {
  auto lifecycle = Node::map();
  for (const auto& [step, support, note] : profile->lifecycle) {
    lifecycle = lifecycle.with(step, Node::map({{"support", support}, {"note", note}}));
  }
  const auto version_of = [](const profile::CatalogueRelease& release) { return release.version.text(); };
  return Node::map({{"name", profile->name},
                    {"title", profile->title},
                    {"kinds", json_list_of(profile->models, &profile::DatastoreProfile::kind)},
                    {"releases", json_list_of(profile->catalogue.releases(), version_of)},
                    {"lifecycle", lifecycle}});
}

}  // namespace

Node profiles_json(std::span<const profile::Profile* const> profiles) {
  return Node::map({{"schema", 1}, {"profiles", json_list_of(profiles, profile_json)}});
}

std::string profiles_text(std::span<const profile::Profile* const> profiles, const View& view) {
  std::vector<std::string> parts;
  for (const auto* profile : profiles) {
    const auto releases = release_span(*profile);
    parts.push_back(
        fmt::format("{}  {}{}{}\n{}", view.style.paint(Colour::bold, line_of(profile->name)), line_of(profile->title),
                    releases.empty() ? "" : ", ", releases,
                    table(lifecycle_rows(*profile, view.verbose || profiles.size() == 1), "  ", view.style.width)));
  }
  return join(parts, "\n");
}

std::string profiles_markdown(std::span<const profile::Profile* const> profiles) {
  std::vector<Row> rows{{"Profile", "Operator", "Releases", "By itself", "Behind a flag", "Not at all"}};
  for (const auto* profile : profiles) {
    rows.push_back({markdown::code(profile->name), markdown::text(profile->title), release_span(*profile),
                    steps_with(*profile, "automatic"), steps_with(*profile, "flag"), steps_with(*profile, "manual")});
  }
  return markdown::table(rows);
}

}  // namespace belay::report
