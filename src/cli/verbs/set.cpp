#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/planning.hpp"
#include "cli/terminal.hpp"
#include "plan/search/operator_stops.hpp"
#include "set/assignments.hpp"
#include "set/chart_values.hpp"

namespace belay::cli {
namespace {

set::Assignments assignments_in(const Arguments& arguments) {
  set::Assignments assignments{.groups = arguments.all("--group")};
  const auto first = arguments.value("DATASTORE").value_or("");
  if (first.contains('=')) {
    assignments.all.push_back(set::Assignment::parse(first));
  } else {
    assignments.datastore = first;
  }
  std::ranges::transform(arguments.all("KEY=VALUE"), std::back_inserter(assignments.all), set::Assignment::parse);
  return assignments;
}

// The CRDs of one operator release, if --via has that release.
std::vector<Object> vendor_crds(const state::Operator& running, const profile::Profiles& profiles,
                                const Arguments& arguments) {
  std::vector<Object> crds;
  for (const auto& via : arguments.all("--via")) {
    for (auto& manifests : planfile::open_releases(via, {}, profiles)) {
      const state::State release(std::move(manifests), profiles);
      const auto* vendors = plan::operator_in(release, *running.profile);
      if (vendors && vendors->version == running.version) {
        std::ranges::copy_if(release.inventory().objects(), std::back_inserter(crds), is_crd);
      }
    }
  }
  return crds;
}

// The source's CRDs are those of the operator that it has now. Gives what the user has to know of that.
std::set<std::string> bring_crds(set::ChangedValues& goal, const state::State& now, const Arguments& arguments,
                                 bool& keeps_old) {
  std::set<std::string> notes;
  const auto state = goal.state;
  for (const auto& running : state->operators()) {
    const auto* before = now.find_operator(running.object->id());
    if (!before || before->version == running.version || !plan::has_crds(*running.profile, now)) {
      continue;
    }
    const auto crds = vendor_crds(running, now.profiles(), arguments);
    goal.state = plan::with_objects(*goal.state, crds);
    keeps_old = keeps_old || crds.empty();
    notes.insert(fmt::format(
        "operator= keeps your {0}. Before each operator rung, apply the {0} of that release{1}.",
        crds.empty() ? "CRDs and RBAC" : "RBAC",
        crds.empty()
            ? ", and tell belay apply so with --keep-crds; --via with the vendor's releases brings their CRDs in"
            : ""));
  }
  return notes;
}

int run_set(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const auto assignments = assignments_in(arguments);
  const auto [now, source] =
      open_input(*arguments.value("SOURCE"), settings,
                 {.fleets = contains(assignments.all, set::Assignment::Word::own_operator, &set::Assignment::word)});
  auto goal = set::as_chart_values(source, now, set::apply_assignments(now, assignments, settings.options()));
  bool keeps_old_crds = false;
  const auto on_crds = bring_crds(goal, now, arguments, keeps_old_crds);
  auto ladder = plan_change(now, *goal.state, goal.charts, arguments, settings);
  ladder.caveats.keeps_old_crds = keeps_old_crds;
  if (auto unwritable = set::first_unwritable(ladder, now, settings.options())) {
    ladder.blockers.push_back(std::move(*unwritable));
  }
  if (!ladder.rungs.empty()) {
    append(ladder.notes, goal.notes);
  } else if (ladder.blockers.empty() && contains(assignments.all, "latest", &set::Assignment::value)) {
    tell("latest is what runs already. Under an operator, version=latest is the newest that its release certifies.");
  }
  ladder.notes.insert(ladder.notes.end(), on_crds.begin(), on_crds.end());
  return answer_with_ladder(ladder, now, *goal.state, goal.charts, arguments, settings);
}

}  // namespace

const Verb set_verb{
    "set",
    "Plan a change named in words that are the same for every engine",
    {{"SOURCE", "What is deployed ('belay --help' lists the forms of a source)"},
     {"DATASTORE", "NAME or NAMESPACE/NAME, if the source has several", Operand::Count::optional},
     {"KEY=VALUE", "operator, version, members, storage, cpu, memory or config.KEY", Operand::Count::at_least_one}},
    {{{"--group", "NAME", "The pods that are meant, by name or role, where a datastore has several groups", "", true}},
     planning_flags(),
     output_flags(),
     judging_flags(),
     source_flags(),
     cluster_flags()},
    {"belay set deployed.yaml members=5 storage=50Gi",
     "belay set cluster:db events operator=1.23 version=8.0 --out ladder",
     "belay set cluster:db orders config.max_connections=300"},
    run_set,
};

}  // namespace belay::cli
