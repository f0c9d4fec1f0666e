#include "report/notes.hpp"

#include "base/error.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "notes/check.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

int run_notes(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const auto [from, to, optional] =
      open_with_stores(arguments.value("FROM"), *arguments.value("TO"), settings, SwitchOn::always);
  for (const auto& part : optional.unrendered) {
    if (part.is_changed) {
      throw Error("{}", part.reason);
    }
    tell("Not covered: " + part.reason);
  }
  const auto callouts =
      notes::callouts_for({from.state, from.source}, {to.state, to.source}, optional.stores, settings.options());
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
