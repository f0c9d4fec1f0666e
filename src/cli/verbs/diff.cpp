#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/repository.hpp"
#include "judge/judge.hpp"
#include "judge/operator/unlisted.hpp"

namespace belay::cli {
namespace {

int run_diff(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  if (const auto repository = open_repository_change("diff", arguments, settings)) {
    return answer(judge_repository(*repository, settings), settings);
  }
  const auto [from, to] = open_change(*arguments.value("FROM"), *arguments.value("TO"), settings);
  auto report = judge::diff(from.state, to.state, settings.options());
  judge::explain_unlisted_releases(&from.state, to.state, settings.options(), report);
  source::name_values_keys(to.source, report.findings);
  return answer(std::move(report), settings);
}

}  // namespace

const Verb diff_verb{
    "diff",
    "Judge a change: what restarts, what is refused, what is lost",
    {{"FROM", "What is deployed ('belay --help' lists the forms); with --base alone, the directory to judge",
      Operand::Count::optional},
     {"TO", "What is about to be applied", Operand::Count::optional}},
    {pull_request_flags(), output_flags(), judging_flags(), two_source_flags(), cluster_flags()},
    {"belay diff --base origin/main", "belay diff deployed.yaml release.yaml",
     "belay diff release:db ./chart -n db -f production.yaml",
     "belay diff ./chart ./chart --from-values old.yaml --to-values new.yaml",
     "belay diff git:main:deploy deploy -o markdown --fail-on unknown"},
    run_diff,
};

}  // namespace belay::cli
