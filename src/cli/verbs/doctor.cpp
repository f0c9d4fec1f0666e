#include "doctor/doctor.hpp"

#include <algorithm>
#include <ctime>

#include "base/error.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "doctor/fix.hpp"
#include "doctor/times.hpp"
#include "report/prometheus.hpp"
#include "source/cluster/cluster.hpp"
#include "source/name.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

doctor::Diagnosis diagnose_source(const std::string& source, const Arguments& arguments, const Settings& settings) {
  const auto given = arguments.value("--now");
  auto now = given ? doctor::time_in(*given) : std::nullopt;
  if (given && !now) {
    throw Error("--now takes a time such as 2026-01-02T03:04:05Z, not '{}'", *given);
  }
  const auto input = open_input(source, settings, {.all_config = true});
  const auto& inventory = input.state.inventory();
  if (!now &&
      std::ranges::none_of(inventory.objects(), [](const Object& each) { return each.origin().from_cluster; })) {
    now = doctor::newest_timestamp(inventory);
  }
  auto diagnosis = doctor::diagnose(input.state, settings.options(), now.value_or(std::time(nullptr)));
  source::name_values_keys(input.source, diagnosis.report.findings);
  return diagnosis;
}

int run_doctor(const Arguments& given) {
  const bool as_metrics = given.value("--output") == "prometheus";
  auto arguments = given;
  if (as_metrics) {
    arguments.add("--output", "text");
  }
  const auto settings = Settings(arguments).query_databases();
  const auto source = arguments.value("SOURCE").value_or("cluster:" + settings.source_options().ns);
  const auto parts = source::parse_source_name(source);
  if (arguments.has("--fix") && (parts.size() > 1 || !std::holds_alternative<source::ClusterName>(parts.front()))) {
    throw Error("--fix works on a cluster alone: give cluster: or cluster:NAMESPACE, not '{}'", source);
  }
  auto diagnosis = diagnose_source(source, arguments, settings);
  const doctor::FixOptions fix{.cluster = source::target_of(settings.source_options()),
                               .dry_run = settings.dry_run(),
                               .confirm = std::bind_front(&Settings::confirm, &settings),
                               .say = tell};
  if (arguments.has("--fix") && doctor::delete_stuck_pods(diagnosis, fix)) {
    diagnosis = diagnose_source(source, arguments, settings);
  }
  if (!as_metrics) {
    return answer(std::move(diagnosis.report), settings);
  }
  system::write_standard_output(report::diagnosis_prometheus(diagnosis));
  return exit_status(diagnosis.report.verdict(), settings.fail_on());
}

}  // namespace

const Verb doctor_verb{
    "doctor",
    "Find orphans, stuck objects and silent failures",
    {{"SOURCE", "cluster: (the default), cluster:NAMESPACE, or an export of one", Operand::Count::optional}},
    {{{"--output", "FORMAT", "text (the default), json, markdown or prometheus", "-o"}},
     output_flags(),
     {{"--fix", "", "Fix what cannot lose data; never removes a volume, key or finalizer"},
      {"--now", "TIME", "Judge ages as at this time (default: the clock, or an export's newest timestamp)"}},
     writing_flags(),
     judging_flags(),
     source_flags(),
     cluster_flags()},
    {"belay doctor", "belay doctor cluster:db --fix", "belay doctor export.yaml", "belay doctor -o prometheus"},
    run_doctor,
};

}  // namespace belay::cli
