#include "cli/planning.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "cli/unused_flags.hpp"
#include "document/write.hpp"
#include "plan/rungs/judge_step.hpp"
#include "planfile/folder.hpp"
#include "report/ladder/ladder.hpp"
#include "source/cluster/cluster.hpp"
#include "source/name.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

void print_ladder_images(const plan::Ladder& ladder, const Settings& settings) {
  const auto images = plan::images_of(ladder);
  if (settings.format() == Format::json) {
    system::write_standard_output(to_pretty_json(Node::map({{"schema", 1}, {"images", Node::list_of(images)}})));
    return;
  }
  for (const auto& image : images) {
    system::write_standard_output(report::line_of(image) + "\n");
  }
}

}  // namespace

std::vector<Flag> planning_flags() {
  return {{"--via", "SOURCE", "The vendor's operator releases in between, for their CRDs: one, or a directory of many",
           "", true},
          {"--out", "DIR", "Save the ladder, with the manifests and values of every rung"},
          {"--images", "", "List every image that the rungs pull, one a line"}};
}

plan::Ladder plan_change(const state::State& from, const state::State& to, std::span<const planfile::ChartPair> charts,
                         const Arguments& arguments, const Settings& settings) {
  plan::PlanInputs inputs{.charts = mapped(charts, planfile::plan_inputs_of)};
  // The user's values are for the user's chart.
  auto vendors = settings.source_options();
  vendors.values_files.clear();
  vendors.set_values.clear();
  if (vendors.release.contains('=')) {
    vendors.release.clear();
  }
  for (const auto& via : arguments.all("--via")) {
    append(inputs.via, planfile::open_releases(via, vendors, to.profiles()));
  }
  auto options = settings.options();
  if (arguments.has("--next")) {  // the rung is for a deployer
    options.facts.push_back({"", plan::applied_by_belay().name, "false"});
  }
  return plan::find_ladder(from, to, options, inputs);
}

void save_ladder(const std::string& folder, const plan::Ladder& ladder, const state::State& from,
                 const state::State& to, std::span<const planfile::ChartPair> charts, const Settings& settings) {
  if (!ladder.blockers.empty()) {
    tell(fmt::format("Nothing was written to {}.", folder));
    return;
  }
  auto plan = plan::saved_plan(ladder, from, to, settings.options());
  if (!plan.from.empty() && std::ranges::any_of(source::parse_source_name(plan.from), source::is_in_cluster)) {
    plan.server = kube::load_config(source::target_of(settings.source_options())).server;
  }
  planfile::write_plan(folder, std::move(plan), ladder, from, charts);
  tell(fmt::format("Saved {} in {}.", count_of(ladder.rungs.size(), "rung"), folder));
}

int answer_with_ladder(const plan::Ladder& ladder, const state::State& from, const state::State& to,
                       std::span<const planfile::ChartPair> charts, const Arguments& arguments,
                       const Settings& settings) {
  if (arguments.has("--images") && ladder.blockers.empty()) {
    print_ladder_images(ladder, settings);
  } else if (arguments.has("--images") && settings.format() != Format::json) {
    system::write_standard_error(report::ladder_text(ladder, {}));
  } else {
    settings.print(ladder, report::write_ladder_json, report::ladder_text, report::ladder_markdown);
  }
  if (const auto folder = arguments.value("--out")) {
    save_ladder(*folder, ladder, from, to, charts, settings);
  }
  if (!ladder.blockers.empty()) {
    auto findings = ladder.direct.findings;
    append(findings, ladder.blockers);
    warn_of_unused_acceptances(settings.typed().acceptances, findings);
  }
  return exit_status(ladder.verdict());
}

}  // namespace belay::cli
