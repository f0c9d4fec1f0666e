#include "report/prometheus.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"

namespace belay::report {
namespace {

// By their labels, since a series may appear only once.
using Samples = std::map<std::string, std::int64_t>;

std::string metric_label(std::string_view name, std::string_view value) {
  const auto escaped = replace_all(replace_all(printable(value), "\\", "\\\\"), "\"", "\\\"");
  return fmt::format("{}=\"{}\"", name, replace_all(escaped, "\n", "\\n"));
}

std::string object_labels(std::string_view object) {
  const auto slash = object.find('/');
  return metric_label("namespace", object.substr(0, slash == std::string_view::npos ? 0 : slash)) + "," +
         metric_label("name", object.substr(slash + 1));
}

std::string gauge(std::string_view name, std::string_view help, const Samples& samples) {
  auto text = fmt::format("# HELP belay_doctor_{0} {1}\n# TYPE belay_doctor_{0} gauge\n", name, help);
  for (const auto& [labels, value] : samples) {
    text += fmt::format("belay_doctor_{}{} {}\n", name, labels.empty() ? "" : "{" + labels + "}", value);
  }
  return text;
}

Samples samples_of(const std::vector<doctor::Timestamp>& timestamps) {
  Samples samples;
  for (const auto& [object, key, time] : timestamps) {
    samples[object_labels(object) + (key.empty() ? "" : "," + metric_label("key", key))] = time;
  }
  return samples;
}

}  // namespace

std::string diagnosis_prometheus(const doctor::Diagnosis& diagnosis) {
  Samples totals;
  for (const auto* severity : {"advice", "disruptive", "unknown", "blocked", "accepted"}) {
    totals[metric_label("severity", severity)] = 0;
  }
  Samples each;
  for (const auto& finding : diagnosis.report.findings) {
    const auto severity =
        metric_label("severity", finding.status == FindingStatus::accepted ? "accepted" : name_of(finding.severity));
    ++totals[severity];
    ++each[fmt::format("{},{},{},{}", metric_label("rule", finding.rule), severity, metric_label("kind", finding.kind),
                       object_labels(finding.object))];
  }
  return gauge("verdict", "0 safe, 2 disruptive, 3 unknown, 4 blocked.",
               {{"", exit_status(diagnosis.report.verdict())}}) +
         gauge("findings", "Findings by severity.", totals) + gauge("finding", "Findings by rule and object.", each) +
         gauge("certificate_expiry_timestamp_seconds", "When a datastore's certificate expires.",
               samples_of(diagnosis.expiries)) +
         gauge("last_backup_timestamp_seconds", "When a datastore's last good backup finished.",
               samples_of(diagnosis.backups)) +
         gauge("timestamp_seconds", "The moment that was examined.", {{"", diagnosis.now}});
}

}  // namespace belay::report
