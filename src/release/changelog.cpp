#include "release/changelog.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "release/next.hpp"
#include "release/release_notes.hpp"

namespace belay::release {
namespace {

Section section_from(const Component& component, const std::vector<const Commit*>& commits) {
  using enum Message::Kind;
  Section section;
  for (const auto* commit : component.own(commits)) {
    const auto kind = commit->message.kind;
    if (kind == feature || kind == fix) {
      (kind == feature ? section.features : section.fixes).push_back(commit);
    } else if (kind == other || commit->message.breaks) {
      section.others.push_back(commit);
    }
  }
  return section;
}

// The range comes from the tags and only then is filtered by path: a tag's own commit may lie outside the path, or on
// a branch that HEAD does not contain.
Section section_of(const Project& project, const Component& component, const TaggedRelease& release) {
  const auto* previous = component.before(release.number);
  auto section =
      section_from(component, project.history().range(previous ? previous->commit : nullptr, *release.commit));
  section.tag = release.tag;
  section.date = release.commit->date;
  return section;
}

}  // namespace

Page release_page(const Project& project, const Component& component, const std::optional<SemVer>& number) {
  const auto current_notes = project.git().current_file(component.notes_file()).value_or("");
  if (!number) {
    const auto progress = progress_of(project, component, tip_at(project.history(), "HEAD"));
    return {section_from(component, progress.commits), unreleased_notes(current_notes).text};
  }
  const auto* release = component.find(*number);
  if (!release) {
    throw Error("there is no tag {}", component.tag_for(*number));
  }
  // A patch's notes are promoted only on its branch, so the tag has them where HEAD may not.
  auto notes = notes_under(current_notes, release->tag).text;
  if (notes.empty()) {
    notes =
        notes_under(project.git().file(release->commit->id, component.notes_file()).value_or(""), release->tag).text;
  }
  return {section_of(project, component, *release), std::move(notes)};
}

std::vector<Section> changelog_of(const Project& project, const Component& component, const TaggedRelease* pending) {
  auto with_pending = component;
  auto& releases = with_pending.releases;
  if (pending) {
    releases.insert(std::ranges::upper_bound(releases, pending->number, {}, &TaggedRelease::number), *pending);
  }
  std::vector<Section> sections;
  for (const auto& release : releases) {
    if (release.number.is_final()) {
      sections.push_back(section_of(project, with_pending, release));
    }
  }
  std::ranges::reverse(sections);
  return sections;
}

}  // namespace belay::release
