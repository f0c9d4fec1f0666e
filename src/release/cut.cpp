#include "release/cut.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/edit.hpp"
#include "document/encoding.hpp"
#include "document/read.hpp"
#include "release/release_notes.hpp"
#include "system/files.hpp"

namespace belay::release {
namespace {

// The day that git would give a commit made now.
std::string commit_day(const Git& git) {
  const auto identity = git.answer({"var", "GIT_COMMITTER_IDENT"});
  if (!identity) {
    throw Error("git does not know who you are; set user.name and user.email with 'git config'");
  }
  const auto words = split(*identity, ' ');
  const auto zone = parse_integer(words.back().substr(words.back().starts_with('+') ? 1 : 0)).value_or(0);
  const std::time_t local = parse_integer(words.at(words.size() - 2)).value_or(0) + zone / 100 * 3600 + zone % 100 * 60;
  return fmt::format("{:%F}", fmt::gmtime(local));
}

Tip tip_for(const Project& project, const Component& component, const SemVer& number) {
  const auto& history = project.history();
  const auto branch = component.branch_for(number);
  if (!branch.empty() && !history.branches().contains(branch)) {
    const auto* last = component.final_before(number);
    const auto start = last && last->number.series() == number.series() ? last->tag : project.main_branch();
    throw Error("{} is cut from the branch {}, which is missing; fetch it, or start it with: git branch {} {}",
                component.tag_for(number), branch, shell_quote(branch), shell_quote(start.empty() ? "HEAD" : start));
  }
  auto tip = tip_at(history, branch.empty() ? "HEAD" : branch);
  if (tip.branch.empty()) {
    throw Error("HEAD is on no branch, and a tag must be on one; switch to the branch to release from");
  }
  const auto contained = history.reachable_from({tip.commit});
  const auto upstream = project.git().answer({"rev-parse", "--verify", "--quiet", tip.branch + "@{upstream}"});
  if (upstream && !contained[history.resolve(*upstream).index]) {
    throw Error("{} is behind its upstream branch; pull it before cutting a release", tip.branch);
  }
  return tip;
}

// Only the number changes, so a leading `v`, quotes and comments stay.
std::string with_chart_version(std::string text, const ComponentChart& chart, const SemVer& number) {
  const auto file = chart.manifest_file();
  for (const auto& key : chart.version_keys) {
    const auto old = read_document(text, file)[key].spelling();
    if (old.empty()) {
      throw Error("{0} has no {1} that can be edited; write one as '{1}: {2}'", file, key, number.text());
    }
    text = edit_text(text, file, {{Path().key(key), Node((old.starts_with('v') ? "v" : "") + number.text())}});
  }
  return text;
}

std::vector<Cut::Edit> edits_for(const Project& project, const Component& component, const TaggedRelease& release,
                                 const ChangelogWriter& write_changelog) {
  std::vector<Cut::Edit> edits;
  const auto edit = [&](const std::string& file, const char* purpose, const auto& rewrite) {
    if (const auto bytes = project.git().file(release.commit->id, file)) {
      const auto encoding = Encoding::of(*bytes);
      if (auto edited = encoding.encode(rewrite(encoding.decode(*bytes))); edited != *bytes) {
        edits.push_back({file, purpose, std::move(edited)});
      }
    }
  };
  for (const auto& chart : component.charts) {
    edit(chart.manifest_file(), "set the version",
         [&](const std::string& text) { return with_chart_version(text, chart, release.number); });
  }
  if (release.number.is_final()) {
    auto made_today = *release.commit;
    made_today.date = commit_day(project.git());
    const TaggedRelease pending{release.tag, release.number, &made_today};
    edit(component.notes_file(), "promote the unreleased notes",
         [&](const std::string& text) { return promote_notes(text, release.tag, made_today.date); });
    edit(component.changelog_file(), "regenerate the changelog", [&](const std::string& text) {
      if (!component.generates_changelog(text)) {
        return text;
      }
      const auto fresh = write_changelog(component, changelog_of(project, component, &pending));
      return text.contains("\r\n") ? replace_all(fresh, "\n", "\r\n") : fresh;
    });
  }
  return edits;
}

Findings findings_for(const Project& project, const Component& component, const TaggedRelease& release,
                      BreakingChangeFinder& finder) {
  Findings findings;
  check_charts(project, component, {release}, findings);
  std::erase_if(findings,
                [](const Finding& finding) { return finding.rule == "chart-version-mismatch"; });  // an edit fixes it
  check_bump(project, component, release, finder, findings);
  const auto* previous = component.final_before(release.number);
  if (previous != nullptr && component.own(project.history().range(previous->commit, *release.commit)).empty()) {
    findings.push_back(tag_finding("release-empty", release.tag,
                                   fmt::format("{} has no commit that {} lacks", release.tag, previous->tag),
                                   "Cherry-pick the fixes to the release branch first."));
  }
  return findings;
}

// A checkout of a branch that is not the current one, for as long as it takes to commit there.
class SpareCheckout {
public:
  SpareCheckout(Git repository, const std::string& branch)
      : repository_(std::move(repository)), git_(folder_.path() / "cut") {
    repository_.output({"worktree", "add", "--quiet", git_.folder().string(), branch});
  }
  SpareCheckout(const SpareCheckout&) = delete;
  SpareCheckout& operator=(const SpareCheckout&) = delete;
  ~SpareCheckout() {
    try {
      repository_.output({"worktree", "remove", "--force", git_.folder().string()});
    } catch (const std::exception& error) {
      system::write_standard_error(printable(error.what()) + "\n");
    }
  }

  const Git& git() const { return git_; }

private:
  Git repository_;
  system::TemporaryFolder folder_;
  Git git_;
};

std::vector<std::string> on_files(std::vector<std::string> arguments, const std::vector<std::string>& files) {
  arguments.emplace_back("--");
  for (const auto& file : files) {
    arguments.push_back(":(literal)" + file);
  }
  return arguments;
}

void commit_and_tag(const Git& git, const Cut& cut) {
  if (git.lines({"rev-parse", "HEAD"}).at(0) != cut.tip.commit->id) {
    throw Error("{} has moved since the cut was planned; run it again", cut.tip.branch);
  }
  if (const auto dirty = git.output({"status", "--porcelain", "--untracked-files=no"}); !dirty.empty()) {
    throw Error("the tag would not hold these uncommitted changes; commit or stash them first:\n{}", trim(dirty));
  }
  const auto files = mapped(cut.edits, &Cut::Edit::file);
  try {
    for (const auto& edit : cut.edits) {
      system::write_file(system::file_inside(git.folder(), edit.file), edit.text);
    }
    if (!files.empty()) {
      git.output(on_files({"commit", "--quiet", "--message", "chore(release): " + cut.tag}, files));
    }
  } catch (const Error&) {
    git.answer(on_files({"checkout", "HEAD"}, files));
    throw;
  }
  git.output({"tag", "--annotate", "--message", cut.tag, "--", cut.tag});
}

}  // namespace

Cut plan_cut(const Project& project, const Component& component, std::optional<SemVer> number, bool as_candidate,
             BreakingChangeFinder& finder, const ChangelogWriter& write_changelog) {
  if (!number) {
    // What HEAD calls for picks the branch; what that branch holds picks the version.
    auto tip = tip_at(project.history(), "HEAD");
    number = next_release(project, component, tip, finder).number;
    if (const auto its = number ? tip_for(project, component, *number) : tip; its.branch != tip.branch) {
      tip = its;
      number = next_release(project, component, tip, finder).number;
    }
    if (!number) {
      return {.nothing_to_do = fmt::format("{} has nothing to release on {}", component.name,
                                           tip.branch.empty() ? "HEAD" : tip.branch)};
    }
  }
  const auto tip = component.find(*number) ? Tip{} : tip_for(project, component, *number);
  if (tip.commit && as_candidate && number->is_final()) {
    if (const auto* last = component.last([&](const SemVer& each) { return each.as_final() == *number; })) {
      number->candidate = *last->number.candidate + (last->commit == tip.commit ? 0 : 1);
    } else {
      number->candidate = 1;
    }
  }
  const auto tag = component.tag_for(*number);
  if (component.find(*number)) {
    return {.tag = tag, .nothing_to_do = tag + " is already cut"};
  }
  for (const auto& later : component.releases) {
    if (later.number > *number && later.number.series() == number->series()) {
      throw Error("{} would come before {}, which is already cut", tag, later.tag);
    }
  }
  const TaggedRelease release{tag, *number, tip.commit};
  return {tag, "", tip, edits_for(project, component, release, write_changelog),
          findings_for(project, component, release, finder)};
}

void perform_cut(const Project& project, const Cut& cut) {
  const system::Uninterrupted whole;
  if (cut.tip.branch == project.history().current_branch() && !project.git().is_bare()) {
    commit_and_tag(project.git(), cut);
  } else if (cut.edits.empty()) {
    project.git().output({"tag", "--annotate", "--message", cut.tag, "--", cut.tag, cut.tip.commit->id});
  } else {
    commit_and_tag(SpareCheckout(project.git(), cut.tip.branch).git(), cut);
  }
}

}  // namespace belay::release
