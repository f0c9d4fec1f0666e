#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/repository.hpp"

namespace belay::cli {
namespace {

int run_diff(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  if (const auto repository = open_repository_change("diff", arguments, settings)) {
    return answer(judge_repository(*repository, settings), settings);
  }
  const auto input =
      open_with_stores(arguments.value("FROM"), *arguments.value("TO"), settings, SwitchOn::without_values);
  return answer(judge_with_stores(input, true, settings), settings);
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
