#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "document/write.hpp"

namespace belay::doctor {
namespace {

void check_backups(const NamespaceView& view, const DatastoreStatus& datastore, Diagnosis& diagnosis) {
  const auto& object = *datastore.object;
  std::optional<Seconds> gap;
  for (const auto& schedule : datastore.schedules) {
    if (const auto own = longest_gap(schedule)) {
      gap = std::min(gap.value_or(*own), *own);
    }
  }
  if (!gap) {
    diagnosis.add(
        "check-skipped", Severity::advice, object,
        fmt::format("The age of its backups was not checked: '{}' is no schedule", datastore.schedules.front()),
        "Write it as five cron fields");
    return;
  }
  const auto waited = datastore.last_backup ? view.now - *datastore.last_backup : age_of(object, view.now);
  if (waited <= *gap + std::max(*gap / 2, hour)) {
    return;
  }
  const auto& kind = datastore.section->backup_kind;
  const bool may_be_left_out = !object.origin().from_cluster && view.all(kind, datastore.section->backup_group).empty();
  const auto fault = datastore.last_backup
                         ? fmt::format("The last good backup of {} is {} old", object.name(), duration_text(waited))
                         : fmt::format("{} has no good backup after {}", object.name(), duration_text(waited));
  diagnosis.add("backup-stale", may_be_left_out ? Severity::advice : Severity::disruptive, object,
                fmt::format("{}, though one is due within every {}{}", fault, duration_text(*gap),
                            may_be_left_out ? fmt::format("; or the export leaves out {}", kind) : ""),
                fmt::format("Take one now, and see how it ends: printf %s {} | kubectl -n {} create -f -",
                            shell_quote(trim(to_json(datastore.backup_request))), shell_quote(view.ns)));
}

}  // namespace

void check_backup_ages(const NamespaceView& view, Diagnosis& diagnosis) {
  for (const auto& datastore : view.datastores) {
    if (datastore.last_backup) {
      diagnosis.backups.push_back({datastore.object->display_name(), "", *datastore.last_backup});
    }
    if (datastore.is_running && !datastore.schedules.empty() &&
        !view.is_forbidden(datastore.section->backup_group, datastore.section->backup_kind)) {
      check_backups(view, datastore, diagnosis);
    }
  }
}

}  // namespace belay::doctor
