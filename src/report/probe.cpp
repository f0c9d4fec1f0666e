#include "report/probe.hpp"

#include <fmt/core.h>

#include "report/findings.hpp"
#include "report/markdown.hpp"

namespace belay::report {

std::string examination_text(const dbclient::ProbeResult& examination, const View& view) {
  std::vector<Row> rows;
  for (const auto& [name, value] : examination.facts.entries()) {
    rows.push_back({line_of(name), line_of(value.text())});
  }
  const auto heading = view.style.paint(Colour::bold, line_of(examination.engine + " at " + examination.address));
  return (rows.empty() ? "" : fmt::format("{}\n{}\n", heading, table(rows, "  ", view.style.width))) +
         report_text(examination.report, view);
}

std::string examination_markdown(const dbclient::ProbeResult& examination, const View& view) {
  std::vector<Row> rows{{markdown::text(examination.engine), markdown::code(shorten(examination.address, 500))}};
  for (const auto& [name, value] : examination.facts.entries()) {
    rows.push_back({markdown::text(name), markdown::code(shorten(value.text(), 500))});
  }
  return report_markdown(examination.report, view) + (rows.size() == 1 ? "" : "\n" + markdown::table(rows));
}

void write_examination_json(const dbclient::ProbeResult& examination, const Sink& sink) {
  JsonWriter json(sink);
  json.begin_map();
  json.key("schema").value(1);
  json.key("verdict").text(name_of(examination.report.verdict()));
  json.key("restarts").value(false);
  json.key("restarted").value(Node::list());
  write_findings_json(examination.report.findings, json.key("findings"));
  json.key("engine").text(examination.engine);
  json.key("address").text(examination.address);
  json.key("facts").value(examination.facts);
  json.end_map();
}

}  // namespace belay::report
