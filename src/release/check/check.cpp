#include "release/check/check.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/encoding.hpp"
#include "release/release_notes.hpp"

namespace belay::release {
namespace {

// "A; B; and 3 more"
std::string first_few(std::vector<std::string> texts) {
  if (const auto size = texts.size(); size > 4) {
    texts.resize(3);
    texts.push_back(fmt::format("and {} more", size - 3));
  }
  return join(texts, "; ");
}

void check_render(const RenderVerdict& seen, const TaggedRelease& previous, const TaggedRelease& release,
                  Findings& findings) {
  const bool is_patch = release.number.bump_from(previous.number) == Bump::patch;
  if (!seen.breaks.empty()) {
    findings.push_back(tag_finding("break-undeclared", release.tag,
                                   fmt::format("{} breaks users of {}, and no commit says so: {}", release.tag,
                                               previous.number.text(), first_few(seen.breaks)),
                                   "Mark such a commit with ! or BREAKING CHANGE, give the upgrade steps in the notes, "
                                   "and keep it out of patches."));
    findings.back().severity = is_patch ? Severity::blocked : Severity::advice;
  } else if (!seen.unknowns.empty()) {
    findings.push_back(
        tag_finding("render-unjudged", release.tag,
                    fmt::format("Whether {} breaks users of {} cannot be judged: {}", release.tag,
                                previous.number.text(), first_few(seen.unknowns)),
                    "Give what the chart needs to render with -f or -n, and what the judge asks for with --fact."));
  }
}

void check_malformed(const Project& project, const Component& component, const Scope& scope, Findings& findings) {
  for (const auto& tag : component.malformed_tags) {
    const auto* commit = project.history().tags().at(tag);
    if (!commit || scope.includes(*commit)) {
      findings.push_back(
          tag_finding("tag-malformed", tag,
                      commit ? fmt::format("{0} is neither {1}X.Y.Z nor {1}X.Y.Z-rc.N", tag, component.tag_prefix)
                             : tag + " tags no commit",
                      "Tag the commit in one of the two shapes, and delete this tag unless it is published."));
    }
  }
}

void check_notes(const Git& git, const Component& component, const std::vector<TaggedRelease>& releases,
                 Findings& findings) {
  const auto files = git.files(mapped(
      releases, [&](const TaggedRelease& release) { return release.commit->id + ":" + component.notes_file(); }));
  for (std::size_t i = 0; i < releases.size(); ++i) {
    const auto notes = unreleased_notes(files.at(i).value_or(""));
    if (releases[i].number.is_final() && !notes.text.empty()) {
      auto& finding = findings.emplace_back(
          tag_finding("notes-unpromoted", releases[i].tag,
                      fmt::format("{} was tagged with notes still under Unreleased, so its release page lacks them",
                                  releases[i].tag),
                      "Tag with 'belay release cut', which promotes the notes first."));
      finding.file = component.notes_file();
      finding.line = notes.line;
    }
  }
}

void check_changelog(const Project& project, const Component& component, const ChangelogWriter& write,
                     Findings& findings) {
  const auto saved = project.git().current_file(component.changelog_file());
  if (!saved || !component.generates_changelog(*saved)) {
    return;
  }
  const auto text = replace_all(Encoding::of(*saved).decode(*saved), "\r\n", "\n");
  const auto fresh = write(component, changelog_of(project, component));
  if (trim(text) != trim(fresh)) {
    const auto difference = std::ranges::mismatch(text, fresh).in1;
    findings.push_back(
        {.rule = "changelog-stale",
         .kind = "Component",
         .object = component.name,
         .file = component.changelog_file(),
         .line = static_cast<std::uint32_t>(std::count(text.begin(), difference, '\n') + 1),
         .message = fmt::format("{} differs from what the tags and commits generate", component.changelog_file()),
         .fix = fmt::format("belay release changelog {} --write", shell_quote(component.name))});
  }
}

}  // namespace

Scope::Scope(const Project& project, const std::vector<std::string>& starting_tags) {
  for (const auto& tag : starting_tags) {
    const auto& commit = project.history().resolve(tag);
    first_ = first_ ? first_ : &commit;
    for (const auto& component : project.components()) {
      if (const auto* start = find_by(component.releases, tag, &TaggedRelease::tag)) {
        starts_.emplace(&component, start);
      }
    }
  }
  if (first_) {
    before_first_ = project.history().reachable_from({first_});
    before_first_[first_->index] = false;
  }
}

bool Scope::includes(const Commit& commit) const {
  return first_ == nullptr || (!before_first_[commit.index] && commit.committed >= first_->committed);
}

bool Scope::includes(const Component& component, const TaggedRelease& release) const {
  const auto start = starts_.find(&component);
  if (start == starts_.end()) {
    return includes(*release.commit);
  }
  // A patch to an older series is still new if it was made after the start.
  return release.number >= start->second->number || release.commit->committed > start->second->commit->committed;
}

Finding tag_finding(std::string rule, std::string_view tag, std::string message, std::string fix) {
  return {.rule = std::move(rule),
          .kind = "Tag",
          .object = std::string(tag),
          .message = std::move(message),
          .fix = std::move(fix)};
}

void check_bump(const Project& project, const Component& component, const TaggedRelease& release,
                BreakingChangeFinder& finder, Findings& findings) {
  const auto* previous = component.final_before(release.number);
  if (!previous) {
    return;
  }
  const auto bump = release.number.bump_from(previous->number);
  std::vector<std::string> breaks;
  std::vector<std::string> features;
  for (const auto* commit : component.own(project.history().range_without_picks(*previous->commit, *release.commit))) {
    if (commit->message.breaks) {
      breaks.push_back(commit->mention());
    }
    if (commit->message.kind == Message::Kind::feature) {
      features.push_back(commit->mention());
    }
  }
  if (!breaks.empty() && bump < previous->number.breaking_bump()) {
    findings.push_back(tag_finding(
        "break-without-major", release.tag,
        fmt::format("{} is a {} after {}, but declares a break: {}", release.tag, name_of(bump),
                    previous->number.text(), first_few(breaks)),
        fmt::format("Release it as {}.", previous->number.bumped(previous->number.breaking_bump()).text())));
  }
  if (!features.empty() && bump == Bump::patch) {
    findings.push_back(tag_finding("feature-in-patch", release.tag,
                                   fmt::format("{} is a patch, but adds {}", release.tag, first_few(features)),
                                   "Keep features on the main branch for the next minor."));
  }
  if (!component.charts.empty() && breaks.empty() && bump != Bump::major) {
    check_render(finder.compare(project, component, *previous->commit, *release.commit), *previous, release, findings);
  }
}

Report check_releases(const Project& project, const std::vector<const Component*>& components, const Scope& scope,
                      BreakingChangeFinder& finder, const ChangelogWriter& write_changelog) {
  Findings findings;
  for (const auto* component : components) {
    auto releases = component->releases;
    std::erase_if(releases, [&](const TaggedRelease& release) { return !scope.includes(*component, release); });
    check_malformed(project, *component, scope, findings);
    check_reach(project, *component, releases, findings);
    check_charts(project, *component, releases, findings);
    for (std::size_t i = 0; i < releases.size(); ++i) {
      // A candidate's bump is that of the next candidate or the final, so it is judged once, on the last of them.
      if (i + 1 == releases.size() || releases[i + 1].number.as_final() != releases[i].number.as_final()) {
        check_bump(project, *component, releases[i], finder, findings);
      }
    }
    check_notes(project.git(), *component, releases, findings);
    check_changelog(project, *component, write_changelog, findings);
  }
  check_branch_fixes(project, components, scope, findings);
  return {std::move(findings)};
}

}  // namespace belay::release
