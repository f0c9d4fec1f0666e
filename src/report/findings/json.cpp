#include <array>
#include <set>

#include "report/findings.hpp"
#include "report/findings/groups.hpp"

namespace belay::report {
namespace {

void write_finding_json(const Finding& finding, JsonWriter& json) {
  constexpr std::array<std::string_view, 3> statuses{"counts", "accepted", "preexisting"};
  json.begin_map();
  json.key("rule").text(finding.rule);
  json.key("severity").text(name_of(finding.severity));
  json.key("standing").text(statuses.at(static_cast<std::size_t>(finding.status)));
  json.key("kind").text(finding.kind);
  json.key("object").text(finding.object);
  json.key("path").text(finding.path);
  json.key("file").text(finding.file);
  json.key("line").value(finding.line);
  if (!finding.cluster.empty()) {
    json.key("cluster").text(finding.cluster);
  }
  json.key("valuesKey").text(finding.values_key);
  json.key("message").text(finding.message);
  json.key("fix").text(finding.fix);
  json.key("source").text(finding.source);
  json.key("change").text(finding.change_id());
  if (finding.need) {
    json.key("needs").value(Node::map({{"fact", finding.need->fact}, {"value", finding.need->value}}));
  }
  json.end_map();
}

void write_impact_json(const Impact& impact, JsonWriter& json) {
  constexpr std::array<std::string_view, 4> kinds{"unchanged", "changed", "added", "removed"};
  json.begin_map();
  json.key("name").text(impact.datastore);
  json.key("engine").text(impact.engine);
  json.key("members").value(impact.members);
  if (impact.new_members) {
    json.key("newMembers").value(*impact.new_members);
  }
  json.key("change").text(kinds.at(static_cast<std::size_t>(impact.kind)));
  json.end_map();
}

void write_restart_json(const Restart& restart, JsonWriter& json) {
  json.begin_map();
  json.key("name").text(restart.workload);
  json.key("datastore").text(restart.datastore);
  json.key("members").value(restart.members);
  json.key("order").text(restart.order);
  json.key("outage").value(restart.outage);
  json.key("inputs").texts(restart.inputs);
  json.end_map();
}

void write_move_json(const Move& move, JsonWriter& json) {
  json.begin_map();
  json.key("object").text(move.object);
  json.key("knob").text(move.knob);
  json.key("from").text(move.from);
  json.key("to").text(move.to);
  json.end_map();
}

void write_verdict_json(const Report& report, JsonWriter& json) {
  std::set<std::string_view> restarted;
  for (const auto& restart : report.restarts) {
    restarted.insert(restart.workload);
  }
  json.key("verdict").text(name_of(report.verdict()));
  json.key("restarts").value(!restarted.empty());
  json.key("restarted").texts(restarted);
}

void write_effects_json(const Report& report, JsonWriter& json) {
  json.key("datastores").list(report.datastores, [&](const Impact& impact) { write_impact_json(impact, json); });
  json.key("workloads").list(report.restarts, [&](const Restart& restart) { write_restart_json(restart, json); });
  json.key("moves").list(report.moves, [&](const Move& move) { write_move_json(move, json); });
  json.key("removed").texts(report.removed);
  if (const auto& counts = report.coverage) {
    json.key("coverage")
        .value(Node::map({{"judged", counts->judged}, {"unrelated", counts->unrelated}, {"unread", counts->unread}}));
  }
}

}  // namespace

void write_findings_json(std::span<const Finding> findings, JsonWriter& json) {
  json.list(worst_first(findings), [&](const Finding* finding) { write_finding_json(*finding, json); });
}

void write_report_json(const Report& report, const Sink& sink) {
  JsonWriter json(sink);
  json.begin_map();
  json.key("schema").value(1);
  write_verdict_json(report, json);
  write_findings_json(report.findings, json.key("findings"));
  write_effects_json(report, json);
  if (!report.clusters.empty()) {
    json.key("clusters").list(report.clusters, [&](const ClusterReport& cluster) {
      json.begin_map();
      json.key("name").text(cluster.name);
      json.key("changed").value(cluster.is_changed);
      write_verdict_json(cluster.report, json);
      write_effects_json(cluster.report, json);
      json.end_map();
    });
  }
  if (!report.set_by_change.empty()) {
    json.key("setByChange").texts(report.set_by_change);
  }
  json.end_map();
}

}  // namespace belay::report
