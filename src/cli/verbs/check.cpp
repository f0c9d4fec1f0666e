#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/repository.hpp"
#include "doctor/doctor.hpp"
#include "judge/operator/unlisted.hpp"

namespace belay::cli {
namespace {

int run_check(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  if (const auto repository = open_repository(*arguments.value("SOURCE"), settings)) {
    return answer(judge_repository(*repository, settings), settings);
  }
  const auto input = open_input(*arguments.value("SOURCE"), settings);
  auto report = doctor::check_manifests(input.state, settings.options());
  judge::explain_unlisted_releases(nullptr, input.state, settings.options(), report);
  source::name_values_keys(input.source, report.findings);
  return answer(std::move(report), settings);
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
