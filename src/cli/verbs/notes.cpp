#include "report/notes.hpp"

#include "base/lists.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "notes/check.hpp"
#include "notes/subcharts.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

notes::OpenReleasePair edition_opener(const Arguments& arguments, const Settings& settings) {
  return [&](const source::Switches& from_switches, const source::Switches& to_switches) {
    const auto open = [&](std::string_view from, source::SourceOptions earlier, std::string_view to,
                          source::SourceOptions later) {
      append(earlier.set_values, from_switches);
      append(later.set_values, to_switches);
      return source::open_sources(from, earlier, to, later);
    };
    const auto [from, to] = open_change(*arguments.value("FROM"), *arguments.value("TO"), settings, open);
    return notes::ReleasePair{from.state, to.state, from.source, to.source};
  };
}

int run_notes(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const auto [callouts, uncovered] = notes::notice_for(edition_opener(arguments, settings), settings.options());
  for (const auto& reason : uncovered) {
    tell("Not covered: " + reason);
  }
  if (const auto file = arguments.value("--check")) {
    const auto bytes = std::filesystem::exists(*file) ? system::read_file(*file) : "";
    return answer({notes::check_callout(report::callout_statements(callouts), bytes, *file)}, settings);
  }
  settings.print(callouts, report::callouts_json, report::callouts_text, report::callouts_markdown);
  return 0;
}

}  // namespace

const Verb notes_verb{
    "notes",
    "Write what a release does to its bundled datastores, or check that its notes say so",
    {{"FROM", "The previous release ('belay --help' lists the forms of a source)"}, {"TO", "The new one"}},
    {{{"--check", "FILE", "Fail unless this file holds the callout, up to date"}},
     output_flags(),
     judging_flags(),
     two_source_flags(),
     cluster_flags()},
    {"belay notes git:v1.4.0:chart chart -o markdown", "belay notes git:v1.4.0:chart chart --check RELEASE_NOTES.md"},
    run_notes,
};

}  // namespace belay::cli
