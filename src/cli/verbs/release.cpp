#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/release_config.hpp"
#include "cli/terminal.hpp"
#include "document/write.hpp"
#include "report/releases.hpp"
#include "rules/acceptance.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

Settings settings_in_repository(const Arguments& arguments) {
  if (const auto folder = arguments.value("--repository")) {
    std::error_code failure;
    std::filesystem::current_path(*folder, failure);
    if (failure) {
      throw Error("cannot enter {}: {}", *folder, failure.message());
    }
  }
  return Settings(arguments).query_databases();
}

// What all four verbs start from.
struct ReleaseRun {
  explicit ReleaseRun(const Arguments& arguments)
      : ReleaseRun(arguments, {arguments.all("COMPONENT").begin(), arguments.all("COMPONENT").end()}) {}

  ReleaseRun(const Arguments& arguments, const std::vector<std::string>& names)
      : settings(settings_in_repository(arguments)),
        config(settings.config()),
        project(release::open_repository(), config.components, config.main_branch),
        components(project.select(names)),
        finder(load_profiles(settings), settings.source_options(), settings.options()) {
    config.strict = config.strict || arguments.has("--strict");
  }

  void weigh(std::vector<Finding>& findings) const {
    for (auto& finding : findings) {
      finding.severity = config.strict && finding.severity == Severity::advice ? Severity::blocked : finding.severity;
    }
    apply_acceptances(findings, config.acceptances);
    apply_acceptances(findings, settings.options().acceptances);
  }

  Settings settings;
  ReleaseConfig config;
  release::Project project;
  std::vector<const release::Component*> components;
  release::BreakingChangeFinder finder;
};

int run_release_check(const Arguments& arguments) {
  ReleaseRun run(arguments);
  const auto& given = arguments.all("--since");
  const release::Scope scope(run.project, given.empty() ? run.config.since : std::vector(given.begin(), given.end()));
  auto report = release::check_releases(run.project, run.components, scope, run.finder, report::changelog_markdown);
  run.weigh(report.findings);
  if (run.settings.format() == Format::text) {
    system::write_standard_output(report::components_text(run.components, run.settings.view()) + "\n");
  }
  return answer(std::move(report), run.settings);
}

int run_release_next(const Arguments& arguments) {
  ReleaseRun run(arguments);
  const auto tip = release::tip_at(run.project.history(), arguments.value("--at").value_or("HEAD"));
  const auto nexts = mapped(run.components, [&](const release::Component* component) {
    return release::next_release(run.project, *component, tip, run.finder);
  });
  run.settings.print(nexts, report::next_json, report::next_text, report::next_markdown);
  const bool is_unknown = std::ranges::any_of(nexts, &release::Next::may_need_more);
  return exit_status(is_unknown ? Verdict::unknown : Verdict::safe, run.settings.fail_on());
}

// A version, or a whole tag.
std::optional<release::SemVer> number_argument(const std::optional<std::string>& text,
                                               const release::Component& component) {
  const auto& prefix = component.tag_prefix;
  const auto number =
      text ? release::SemVer::parse(text->substr(text->starts_with(prefix) ? prefix.size() : 0)) : std::nullopt;
  if (text && !number) {
    throw Error("'{}' is not a version of {}: write X.Y.Z or X.Y.Z-rc.N", *text, component.name);
  }
  return number;
}

int write_changelogs(const ReleaseRun& run) {
  if (run.project.git().is_bare()) {
    throw Error("a bare repository has no files to write; leave out --write to print the changelog");
  }
  for (const auto* component : run.components) {
    system::write_file(system::file_inside(run.project.git().folder(), component->changelog_file()),
                       report::changelog_markdown(*component, release::changelog_of(run.project, *component)));
    tell("Wrote " + component->changelog_file());
  }
  return 0;
}

// The component that COMPONENT or the tag's prefix names.
const release::Component& component_of_page(const ReleaseRun& run, const std::optional<std::string>& tag) {
  if (run.components.size() == 1) {
    return *run.components.front();
  }
  for (const auto* component : run.components) {
    if (tag && contains(component->releases, *tag, &release::TaggedRelease::tag)) {
      return *component;
    }
  }
  if (!tag || !tag->contains('/')) {
    throw Error("a release page is of one component; name it, as in 'belay release changelog {} ...'",
                run.components.front()->name);
  }
  return run.project.component(tag->substr(0, tag->rfind('/')));
}

int run_release_changelog(const Arguments& arguments) {
  const ReleaseRun run(arguments);
  const auto tag = arguments.value("--tag");
  if (std::ranges::count(std::array{tag.has_value(), arguments.has("--unreleased"), arguments.has("--write")}, true) >
      1) {
    throw Error("--tag, --unreleased and --write exclude one another");
  }
  if (arguments.has("--write")) {
    return write_changelogs(run);
  }
  std::vector<std::string> pages;
  std::vector<Node> nodes;
  if (tag || arguments.has("--unreleased")) {
    const auto& component = component_of_page(run, tag);
    const auto page = release::release_page(run.project, component, number_argument(tag, component));
    pages.push_back(report::release_page_markdown(page.section, page.notes));
    nodes.push_back(report::changelog_json(component, {&page.section, 1}).with("notes", page.notes));
  } else {
    for (const auto* component : run.components) {
      const auto sections = release::changelog_of(run.project, *component);
      pages.push_back(report::changelog_markdown(*component, sections));
      nodes.push_back(report::changelog_json(*component, sections));
    }
  }
  if (run.settings.format() == Format::json) {
    system::write_standard_output(to_pretty_json(Node::map({{"schema", 1}, {"components", Node::list(nodes)}})));
  } else {
    system::write_standard_output(join(pages, "\n"));
  }
  return 0;
}

int run_release_cut(const Arguments& arguments) {
  auto name = arguments.value("COMPONENT");
  auto version = arguments.value("VERSION");
  if (name && !version && release::SemVer::parse(*name)) {
    std::swap(name, version);
  }
  ReleaseRun run(arguments, name ? std::vector{*name} : std::vector<std::string>{});
  if (run.components.size() > 1) {
    throw Error("release cut needs COMPONENT, since there are several: {}",
                join(mapped(run.components, &release::Component::name), ", "));
  }
  const auto& component = *run.components.front();
  auto cut = release::plan_cut(run.project, component, number_argument(version, component),
                               arguments.has("--candidate"), run.finder, report::changelog_markdown);
  run.weigh(cut.findings);
  const int status = exit_status(Report{cut.findings}.verdict(), run.settings.fail_on());
  system::write_standard_error(cut.nothing_to_do.empty() ? report::cut_text(cut, {}) + "\n"
                                                         : printable(cut.nothing_to_do) + "; nothing changed.\n");
  const bool goes_ahead = cut.nothing_to_do.empty() && status == 0 && !run.settings.dry_run();
  if (goes_ahead && !run.settings.confirm(fmt::format("Create {}?", cut.tag))) {
    throw Error("not confirmed; nothing changed");
  }
  if (goes_ahead) {
    release::perform_cut(run.project, cut);
    tell(fmt::format("Created {}. Nothing is pushed; to publish it, run: git push --atomic origin {} {}", cut.tag,
                     shell_quote(cut.tip.branch), shell_quote(cut.tag)));
  } else if (cut.nothing_to_do.empty()) {
    tell(status == 0 ? "Dry run; nothing changed."
                     : "Not cut, since a published tag cannot be changed. Fix the above, or pass --accept RULE.");
  }
  if (run.settings.format() == Format::json) {
    system::write_standard_output(to_pretty_json(report::cut_json(cut, goes_ahead)));
  } else if (goes_ahead) {
    system::write_standard_output(report::line_of(cut.tag) + "\n");
  }
  return status;
}

const Operand any_components{"COMPONENT", "Default: all, from belay.yaml or else from the tags' prefixes",
                             Operand::Count::any};
const Flag repository_flag{"--repository", "DIR", "Run as if started in this directory", "-C"};
const Flag strict_flag{"--strict", "", "Count warnings as errors"};

// For judging a chart's renders.
std::vector<Flag> release_render_flags() {
  auto flags = judging_flags();
  std::erase_if(flags,
                [](const Flag& flag) { return flag.name == "--allow-registry" || flag.name == "--require-digest"; });
  return flags;
}

}  // namespace

const Verb release_check_verb{
    "release check",
    "Check the tags of a repository's components against its branches, commits and chart",
    {any_components},
    {{{"--since", "TAG", "Start at this tag, since published ones cannot be changed", "", true},
      strict_flag,
      repository_flag},
     output_flags(),
     release_render_flags(),
     source_flags()},
    {"belay release check", "belay release check --since chart/v1.4.0",
     "belay release check chart --accept tag-off-branch:chart/v1.2.0 -o json"},
    run_release_check,
};

const Verb release_next_verb{
    "release next",
    "Give each component's next version, from its commits and its render",
    {any_components},
    {{{"--at", "REV", "The branch or commit to release (default: HEAD)"}, repository_flag},
     output_flags(),
     release_render_flags(),
     source_flags()},
    {"belay release next", "belay release next chart --at release/v1.4.x -o json"},
    run_release_next,
};

const Verb release_changelog_verb{
    "release changelog",
    "Generate a component's changelog, or the page of one release",
    {any_components},
    {{{"--write", "", "Save it as CHANGELOG.md in the component's directory"},
      {"--tag", "TAG", "Only this release or candidate, with its notes from RELEASE_NOTES.md"},
      {"--unreleased", "", "Only what HEAD adds to the last release, with the unreleased notes"},
      repository_flag},
     output_flags()},
    {"belay release changelog operator --write", "belay release changelog --tag chart/v1.4.0"},
    run_release_changelog,
};

const Verb release_cut_verb{
    "release cut",
    "Promote the unreleased notes and tag, on the release branch; never pushes",
    {{"COMPONENT", "The component to release, if there are several", Operand::Count::optional},
     {"VERSION", "X.Y.Z or X.Y.Z-rc.N (default: the next)", Operand::Count::optional}},
    {{{"--candidate", "", "Cut the version's next candidate, -rc.N"}, strict_flag, repository_flag},
     writing_flags(),
     output_flags(),
     release_render_flags(),
     source_flags()},
    {"belay release cut operator --dry-run", "belay release cut chart 1.5.0 --candidate",
     "belay release cut 1.4.1 --yes"},
    run_release_cut,
};

}  // namespace belay::cli
