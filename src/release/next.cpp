#include "release/next.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "release/chart_files.hpp"

namespace belay::release {
namespace {

void add_commit_reasons(Next& next, const std::vector<const Commit*>& commits, Bump breaking) {
  for (const auto* commit : commits) {
    const auto& message = commit->message;
    if (message.breaks) {
      next.reasons.push_back({breaking, "declared break " + commit->mention()});
    } else if (message.kind != Message::Kind::release_chore) {
      next.reasons.push_back({message.kind == Message::Kind::feature ? Bump::minor : Bump::patch, commit->mention()});
    }
  }
}

// A chart says which releases work together, so it is tagged with each of them. It shares its application's release
// branches, and so its minors and majors; any other component is a patch to it.
void add_pin_reasons(Next& next, const Project& project, const Tip& tip, BreakingChangeFinder& finder, Bump breaking) {
  const auto& chart = *next.component;
  const auto files = read_chart_files(project, chart, chart.charts.front().folder, {next.current->commit, tip.commit});
  const auto was = SemVer::parse(files[0].app_version());
  const auto now = SemVer::parse(files[1].app_version());
  if (was && now && *now > *was && !chart.app.empty()) {
    next.reasons.push_back({std::min(now->bump_from(*was), breaking),
                            fmt::format("appVersion moves from {} to {}", was->text(), now->text())});
  }
  for (const auto& other : project.components()) {
    const bool is_app = other.name == chart.app;
    if (!other.charts.empty() || (!is_app && !contains(files[1].pins, &other, &Pin::component))) {
      continue;
    }
    if (const auto its = next_release(project, other, tip, finder); its.number) {
      next.reasons.push_back({is_app ? std::clamp(its.bump, Bump::patch, breaking) : Bump::patch,
                              fmt::format("it is to pin {}", other.tag_for(*its.number))});
    }
  }
}

// Final or candidate. On a release branch, later series do not count.
const TaggedRelease* last_release_for(const Component& component, const Tip& tip) {
  const auto series = component.series_of(tip.branch);
  return component.last(
      [&](const SemVer& number) { return !series || number.as_final() < series->bumped(Bump::minor); });
}

}  // namespace

Tip tip_at(const History& history, const std::string& revision) {
  const auto branch = revision == "HEAD" ? history.current_branch() : revision;
  // The whole name, or else what follows a remote's.
  for (const auto& name : {branch, branch.substr(branch.find('/') + 1)}) {
    if (const auto found = history.branches().find(name); found != history.branches().end()) {
      return {name == revision ? found->second.front() : &history.resolve(revision), name};
    }
  }
  return {&history.resolve(revision), ""};
}

Progress progress_of(const Project& project, const Component& component, const Tip& tip) {
  const auto& history = project.history();
  const auto* current = last_release_for(component, tip);
  if (current && !current->number.is_final()) {
    current = component.final_before(current->number);
  }
  return {current, component.own(current ? history.range_without_picks(*current->commit, *tip.commit)
                                         : history.range(nullptr, *tip.commit))};
}

Next next_release(const Project& project, const Component& component, const Tip& tip, BreakingChangeFinder& finder) {
  const auto [current, commits] = progress_of(project, component, tip);
  const auto from = current ? current->number : SemVer{};
  Next next{&component, current};
  if (current && !component.charts.empty()) {
    // With no commit of its own, the chart can differ only by what the release branch has and the tip lacks.
    auto seen = commits.empty() ? RenderVerdict{} : finder.compare(project, component, *current->commit, *tip.commit);
    for (const auto& text : seen.breaks) {
      next.reasons.push_back({from.breaking_bump(), "the render breaks: " + text});
    }
    next.unknowns = std::move(seen.unknowns);
    add_pin_reasons(next, project, tip, finder, from.breaking_bump());
  }
  add_commit_reasons(next, commits, from.breaking_bump());

  const auto series = component.series_of(tip.branch);
  const auto* last = last_release_for(component, tip);
  const auto promised = last ? last->number.as_final() : from;
  if (last != current) {
    next.reasons.push_back({promised.bump_from(from), fmt::format("{} has candidates", promised.text())});
  }
  if (next.reasons.empty()) {
    return next;
  }
  std::ranges::stable_sort(next.reasons, std::greater{}, &Reason::bump);
  const auto first = series.value_or(SemVer{0, 1, 0});
  next.number = std::max({current ? from.bumped(next.reasons.front().bump) : first, promised, series.value_or(from)});
  next.bump = next.number->bump_from(from);
  return next;
}

}  // namespace belay::release
