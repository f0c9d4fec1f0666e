#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/planning.hpp"
#include "cli/terminal.hpp"
#include "source/working_file.hpp"

namespace belay::cli {
namespace {

void tell_of_next(const Ladder& ladder) {
  if (ladder.rungs.empty()) {
    return;
  }
  const auto& next = ladder.rungs.front();
  tell(fmt::format("Next: {}. {}", next.title, next.gate()));
  if (!next.crds.empty()) {
    tell("Its CRDs and RBAC go first: --out DIR saves them as 01/crds.yaml.");
  }
  if (!next.conditions.empty()) {
    const auto& condition = next.conditions.front();
    tell(fmt::format("Once that holds, say so with --fact {}={}.", condition.fact,
                     condition.value.empty() ? "VALUE" : condition.value));
  }
}

int run_plan(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto path = arguments.value("--write");
  if (path && !arguments.has("--next")) {
    throw Error("--write edits one rung into a file, and goes with --next; --out DIR saves them all");
  }
  std::optional<WorkingFile> file;
  const auto [from, to] = open_change(
      *arguments.value("FROM"), *arguments.value("TO"), settings,
      [&](const auto&... sides) { return path ? file.emplace(*path).open(sides...) : open_sources(sides...); });
  const auto charts = file ? file->charts() : pair_charts(from.source, to.source);
  auto ladder = plan_change(from.state, to.state, charts, arguments, settings);
  name_values_keys(to.source, ladder.direct.findings);
  name_values_keys(to.source, ladder.obstacles);
  const auto status = answer_with_ladder(ladder, from.state, to.state, charts, arguments, settings);
  if (file) {
    tell(fmt::format("{} {}.", *path, status == 0 && file->advance(ladder) ? "was edited" : "is left as it is"));
  }
  if (status == 0 && arguments.has("--next")) {
    tell_of_next(ladder);
  }
  return status;
}

const Registration plan_verb{{
    "plan",
    "Find the cheapest safe ladder from one state to another",
    {{"FROM", "What is deployed ('belay --help' lists the forms of a source)"}, {"TO", "What it should become"}},
    {planning_flags(),
     {{"--next", "", "Say what the next rung is"},
      {"--write", "FILE", "With --next: edit that rung into a values file or a manifest file"}},
     output_flags(),
     judging_flags(),
     two_source_flags(),
     cluster_flags()},
    {"belay plan deployed.yaml release.yaml", "belay plan cluster:db ./chart -f values.yaml --out ladder",
     "belay plan deployed.yaml release.yaml --via operator-releases --images",
     "belay plan cluster:db ./chart -f values.yaml --next --write values.yaml"},
    run_plan,
}};

}  // namespace
}  // namespace belay::cli
