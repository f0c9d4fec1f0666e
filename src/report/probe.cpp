#include "report/probe.hpp"

#include <fmt/core.h>

#include "report/findings.hpp"
#include "report/markdown.hpp"

namespace belay::report {

std::string probe_result_text(const dbclient::ProbeResult& result, const View& view) {
  std::vector<Row> rows;
  for (const auto& [name, value] : result.facts.entries()) {
    rows.push_back({line_of(name), line_of(value.text())});
  }
  if (rows.empty()) {
    return report_text(result.report, view);
  }
  const auto heading = view.style.paint(Colour::bold, line_of(result.engine + " at " + result.address));
  return fmt::format("{}\n{}\n{}", heading, table(rows, "  ", view.style.width), report_text(result.report, view));
}

std::string probe_result_markdown(const dbclient::ProbeResult& result, const View& view) {
  std::vector<Row> rows{{markdown::text(result.engine), markdown::code(shorten(result.address, 500))}};
  for (const auto& [name, value] : result.facts.entries()) {
    rows.push_back({markdown::text(name), markdown::code(shorten(value.text(), 500))});
  }
  return report_markdown(result.report, view) + (rows.size() == 1 ? "" : "\n" + markdown::table(rows));
}

void write_probe_result_json(const dbclient::ProbeResult& result, const Sink& sink) {
  JsonWriter json(sink);
  json.begin_map();
  json.key("schema").value(1);
  json.key("verdict").text(name_of(result.report.verdict()));
  json.key("restarts").value(false);
  json.key("restarted").value(Node::list());
  write_findings_json(result.report.findings, json.key("findings"));
  json.key("engine").text(result.engine);
  json.key("address").text(result.address);
  json.key("facts").value(result.facts);
  json.end_map();
}

}  // namespace belay::report
