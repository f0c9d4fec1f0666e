#include "doctor/doctor.hpp"

#include <algorithm>
#include <ctime>

#include "base/error.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "doctor/times.hpp"
#include "report/prometheus.hpp"
#include "source/cluster.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

doctor::Diagnosis diagnose_source(const std::string& source, const Arguments& arguments, const Settings& settings) {
  const auto given = arguments.value("--now");
  auto now = given ? doctor::time_in(*given) : std::nullopt;
  if (given && !now) {
    throw Error("--now takes a time such as 2026-01-02T03:04:05Z, not '{}'", *given);
  }
  const auto input = open_input(source, settings);
  const auto& inventory = input.state.inventory();
  if (!now &&
      std::ranges::none_of(inventory.objects(), [](const Object& each) { return each.origin().from_cluster; })) {
    now = doctor::newest_timestamp(inventory);
  }
  auto diagnosis = doctor::diagnose(input.state, settings.options(), now.value_or(std::time(nullptr)));
  source::name_values_keys(input.source, diagnosis.report.findings);
  return diagnosis;
}

// Whether it changed anything. A pod that is no longer as it was diagnosed is left alone.
bool replace_stuck_pods(const doctor::Diagnosis& diagnosis, const Settings& settings) {
  if (diagnosis.replaceable.empty()) {
    tell("Nothing here can be mended without a risk to data; each finding has its command.");
  }
  bool has_changed = false;
  for (const auto& pod : diagnosis.replaceable) {
    const auto name = pod.display_name();
    if (settings.dry_run()) {
      tell(fmt::format("Would delete pod {}.", name));
    } else if (settings.confirm(fmt::format("Delete pod {}, so that it is made anew?", name))) {
      try {
        kube::Client(source::target_of(settings.source_options())).remove(pod);
        tell(fmt::format("Deleted pod {}.", name));
      } catch (const kube::ApiError& error) {
        if (!error.is_conflict()) {
          throw;
        }
        tell(fmt::format("Pod {} changed meanwhile, and was left alone.", name));
      }
      has_changed = true;
    }
  }
  return has_changed;
}

int run_doctor(const Arguments& given) {
  const bool as_metrics = given.value("--output") == "prometheus";
  auto arguments = given;
  if (as_metrics) {
    arguments.add("--output", "text");
  }
  const Settings settings(arguments);
  const auto source = arguments.value("SOURCE").value_or("cluster:" + arguments.value("--namespace").value_or(""));
  if (arguments.has("--fix") && (!source.starts_with("cluster:") || source.contains(','))) {
    throw Error("--fix works on a cluster alone: give cluster: or cluster:NAMESPACE, not '{}'", source);
  }
  auto diagnosis = diagnose_source(source, arguments, settings);
  if (arguments.has("--fix") && replace_stuck_pods(diagnosis, settings)) {
    diagnosis = diagnose_source(source, arguments, settings);
  }
  if (!as_metrics) {
    return answer(std::move(diagnosis.report), settings);
  }
  system::write_standard_output(report::diagnosis_prometheus(diagnosis));
  return exit_status(diagnosis.report.verdict(), settings.fail_on());
}

const Registration doctor_verb{{
    "doctor",
    "Find orphans, stuck objects and silent failures",
    {{"SOURCE", "cluster: (the default), cluster:NAMESPACE, or an export of one", Operand::Count::optional}},
    {{{"--output", "FORMAT", "text (the default), json, markdown or prometheus", "-o"}},
     output_flags(),
     {{"--fix", "", "Mend what cannot lose data; never removes a volume, key or finalizer"},
      {"--now", "TIME", "Judge ages as at this time (default: the clock, or an export's newest timestamp)"}},
     writing_flags(),
     judging_flags(),
     source_flags(),
     cluster_flags()},
    {"belay doctor", "belay doctor cluster:db --fix", "belay doctor export.yaml", "belay doctor -o prometheus"},
    run_doctor,
}};

}  // namespace
}  // namespace belay::cli
