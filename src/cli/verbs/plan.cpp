#include <fmt/core.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/planning.hpp"
#include "cli/repository.hpp"
#include "cli/terminal.hpp"
#include "planfile/working_file.hpp"
#include "report/ladder/clusters.hpp"

namespace belay::cli {
namespace {

void tell_of_next(const plan::Ladder& ladder) {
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

int plan_one(const Input& from, const Input& to, const planfile::WorkingFile* file, const Arguments& arguments,
             const Settings& settings) {
  const auto charts = file ? file->charts() : planfile::pair_charts(from.source, to.source);
  auto ladder = plan_change(from.state, to.state, charts, arguments, settings);
  source::name_values_keys(to.source, ladder.direct.findings);
  source::name_values_keys(to.source, ladder.blockers);
  const auto status = answer_with_ladder(ladder, from.state, to.state, charts, arguments, settings);
  if (file) {
    tell(fmt::format("{} {}.", *arguments.value("--write"),
                     status == 0 && file->advance(ladder) ? "was edited" : "is left as it is"));
    for (const auto& other : file->other_files_for(ladder)) {
      tell(fmt::format("This rung also needs pins in {0}: run this again with --write {0}.", other));
    }
  }
  if (status == 0 && arguments.has("--next")) {
    tell_of_next(ladder);
  }
  return status;
}

// Each cluster has a ladder of its own, and a folder of its own under --out.
int plan_several(const std::vector<ClusterInput>& clusters, const Arguments& arguments, const Settings& settings) {
  if (arguments.has("--next") || arguments.has("--images")) {
    const auto names = mapped(clusters, [](const ClusterInput& each) { return each.cluster.name; });
    throw Error("the change reaches several clusters; pick one with --cluster: {}", printable(listing(names, 30)));
  }
  std::vector<report::ClusterLadder> ladders;
  auto worst = Verdict::safe;
  for (const auto& [cluster, from, to] : clusters) {
    const auto charts = planfile::pair_charts(from.source, to.source);
    const auto& ladder =
        ladders.emplace_back(cluster.name, plan_change(from.state, to.state, charts, arguments, settings)).ladder;
    worst = std::max(worst, ladder.verdict());
    if (const auto folder = arguments.value("--out")) {
      save_ladder(*folder + "/" + replace_all(replace_all(cluster.name, "/", "-"), "..", "-"), ladder, from.state,
                  to.state, charts, settings);
    }
  }
  settings.print(ladders, report::cluster_ladders_json, report::cluster_ladders_text, report::cluster_ladders_markdown);
  return exit_status(worst);
}

int plan_repository(RepositoryInput repository, planfile::WorkingFile* file, const Arguments& arguments,
                    const Settings& settings) {
  std::vector<ClusterInput> changed;
  for (auto& each : repository.clusters) {
    if (each.cluster.is_changed && each.cluster.variant_of.empty()) {
      planfile::keep_charts_with_data(each.to.source, each.to.state);
      changed.push_back(std::move(each));
    }
  }
  if (!repository.change.unread_files.empty() || changed.empty()) {
    const auto profiles = load_profiles(settings);
    changed.push_back({{.name = "other files"},
                       recognise({}, profiles),
                       recognise({.manifests = {.unread = repository.change.unread_files}}, profiles)});
  }
  if (changed.size() > 1) {
    return plan_several(changed, arguments, settings);
  }
  auto& only = changed.front();
  if (file) {
    only.to.source.manifests = only.to.state.inventory().manifests();
    file->find_role({only.from.state.inventory().manifests(), only.from.source.charts}, only.to.source);
  }
  return plan_one(only.from, only.to, file, arguments, settings);
}

int run_plan(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const auto path = arguments.value("--write");
  if (path && !arguments.has("--next")) {
    throw Error("--write edits one rung into a file, and goes with --next; --out DIR saves them all");
  }
  const auto file = path ? std::make_unique<planfile::WorkingFile>(*path) : nullptr;
  if (auto repository = open_repository_change("plan", arguments, settings)) {
    return plan_repository(std::move(*repository), file.get(), arguments, settings);
  }
  const auto [from, to] =
      open_change(*arguments.value("FROM"), *arguments.value("TO"), settings,
                  [&](const auto&... sides) { return file ? file->open(sides...) : source::open_sources(sides...); });
  return plan_one(from, to, file.get(), arguments, settings);
}

}  // namespace

const Verb plan_verb{
    "plan",
    "Find the cheapest safe ladder from one state to another",
    {{"FROM", "What is deployed ('belay --help' lists the forms); with --base alone, the directory to plan",
      Operand::Count::optional},
     {"TO", "What it should become", Operand::Count::optional}},
    {pull_request_flags(),
     planning_flags(),
     {{"--next", "", "Say what the next rung is"},
      {"--write", "FILE",
       "With --next: edit that rung into a values file, a manifest, a HelmRelease or an Application"}},
     output_flags(),
     judging_flags(),
     two_source_flags(),
     cluster_flags()},
    {"belay plan --base origin/main", "belay plan deployed.yaml release.yaml",
     "belay plan cluster:db ./chart -f values.yaml --out ladder",
     "belay plan deployed.yaml release.yaml --via operator-releases --images",
     "belay plan cluster:db ./chart -f values.yaml --next --write values.yaml"},
    run_plan,
};

}  // namespace belay::cli
