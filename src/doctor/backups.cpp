#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "document/write.hpp"

namespace belay::doctor {
namespace {

void check_backups(const NamespaceView& ward, const DatastoreStatus& patient, Diagnosis& diagnosis) {
  const auto& object = *patient.object;
  std::optional<Seconds> gap;
  for (const auto& schedule : patient.schedules) {
    if (const auto own = longest_gap(schedule)) {
      gap = std::min(gap.value_or(*own), *own);
    }
  }
  if (!gap) {
    diagnosis.report.findings.push_back(
        found("check-skipped", Severity::advice, object,
              fmt::format("The age of its backups was not checked: '{}' is no schedule", patient.schedules.front()),
              "Write it as five cron fields"));
    return;
  }
  const auto waited = patient.last_backup ? ward.now - *patient.last_backup : age_of(object, ward.now);
  if (waited <= *gap + std::max(*gap / 2, hour)) {
    return;
  }
  const auto& kind = patient.recipe->backup_kind;
  const bool may_be_left_out = !object.origin().from_cluster && ward.all(kind, patient.recipe->backup_group).empty();
  const auto fault = patient.last_backup
                         ? fmt::format("The last good backup of {} is {} old", object.name(), span_words(waited))
                         : fmt::format("{} has no good backup after {}", object.name(), span_words(waited));
  diagnosis.report.findings.push_back(
      found("backup-stale", may_be_left_out ? Severity::advice : Severity::disruptive, object,
            fmt::format("{}, though one is due within every {}{}", fault, span_words(*gap),
                        may_be_left_out ? fmt::format("; or the export leaves out {}", kind) : ""),
            fmt::format("Take one now, and see how it ends: printf %s {} | kubectl -n {} create -f -",
                        shell_quote(trim(to_json(patient.backup_request))), shell_quote(ward.ns))));
}

}  // namespace

void examine_backups(const NamespaceView& ward, Diagnosis& diagnosis) {
  for (const auto& patient : ward.patients) {
    if (patient.last_backup) {
      diagnosis.backups.push_back({patient.object->display_name(), "", *patient.last_backup});
    }
    if (patient.is_running && !patient.schedules.empty() &&
        !ward.hides(patient.recipe->backup_group, patient.recipe->backup_kind)) {
      check_backups(ward, patient, diagnosis);
    }
  }
}

}  // namespace belay::doctor
