#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "doctor/ward.hpp"
#include "doctor/words.hpp"
#include "document/write.hpp"

namespace belay::doctor {
namespace {

constexpr Seconds year = 366 * day;

// No two runs of a cron schedule are further apart than this. Nothing if it cannot be read.
std::optional<Seconds> longest_gap(std::string_view schedule) {
  static constexpr auto named = std::to_array<std::pair<std::string_view, Seconds>>({{"@hourly", hour},
                                                                                     {"@daily", day},
                                                                                     {"@midnight", day},
                                                                                     {"@weekly", 7 * day},
                                                                                     {"@monthly", 31 * day},
                                                                                     {"@yearly", year},
                                                                                     {"@annually", year}});
  auto fields = split(schedule, ' ');
  std::erase_if(fields, [](std::string_view field) { return field.empty() || field.contains("TZ="); });
  if (fields.size() != 5) {
    const auto* known = std::ranges::find(named, trim(schedule), &std::pair<std::string_view, Seconds>::first);
    return known == named.end() ? std::nullopt : std::optional(known->second);
  }
  // From the coarsest field that is restricted: it repeats within the next larger unit, or at its own step.
  struct Field {
    std::size_t index;
    Seconds unit;
    Seconds cycle;
  };
  for (const auto [index, unit, cycle] :
       {Field{3, 31 * day, year}, Field{2, day, 31 * day}, Field{4, day, 7 * day}, Field{1, hour, day}}) {
    if (const auto field = fields[index]; field != "*" && field != "?") {
      const auto step = field.starts_with("*/") ? parse_integer(field.substr(2)) : std::nullopt;
      // Only some months have the last days.
      const bool skips_months = index == 2 && parse_integer(field) > 28;
      return step ? std::clamp<Seconds>(*step, 1, cycle / unit) * unit : cycle * (skips_months ? 2 : 1);
    }
  }
  return hour;
}

void check_backups(const Ward& ward, const Patient& patient, Diagnosis& diagnosis) {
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

void examine_backups(const Ward& ward, Diagnosis& diagnosis) {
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
