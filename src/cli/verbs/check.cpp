#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/repository.hpp"

namespace belay::cli {
namespace {

int run_check(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  if (const auto repository = open_repository(*arguments.value("SOURCE"), settings)) {
    return answer(judge_repository(*repository, settings), settings);
  }
  const auto input = open_with_stores(std::nullopt, *arguments.value("SOURCE"), settings, SwitchOn::without_values);
  return answer(judge_with_stores(input, false, settings), settings);
}

}  // namespace

const Verb check_verb{
    "check",
    "Judge one state: skewed versions, uncertified engines, settings with no effect",
    {{"SOURCE", "Manifests, a chart, a release or a cluster ('belay --help' lists the forms)"}},
    {output_flags(), judging_flags(), source_flags(), cluster_flags()},
    {"belay check release.yaml", "belay check ./chart -f production.yaml --allow-registry mirror.example.com",
     "helm template db ./chart | belay check - -o json", "belay check cluster:db"},
    run_check,
};

}  // namespace belay::cli
