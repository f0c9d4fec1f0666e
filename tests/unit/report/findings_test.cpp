#include "report/findings.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "base/text.hpp"
#include "document/read.hpp"
#include "report/markdown.hpp"

namespace belay::report {
namespace {

void add_rolling_datastore(Report& report, const std::string& name, const std::vector<std::string>& workloads) {
  report.datastores.push_back({name, "MongoDB", 3, Impact::Kind::changed});
  report.moves.push_back({name, "crVersion", "1.21.1", "1.22.0"});
  for (const auto& workload : workloads) {
    const auto full_name = fmt::format("{}-{}", name, workload);
    report.restarts.push_back({name, full_name, 3, "primary last", false, {"init image"}});
    report.findings.push_back({"restart", Severity::disruptive, "Cluster", name, "spec.crVersion", "release.yaml", 22,
                               full_name + " restarts 3 members: its init image changes", "Pick a quiet hour.",
                               "https://example.com/docs/upgrade", "db.crVersion"});
    report.findings.back().values = report.findings.size();
  }
}

Report fleet_of(int size) {
  Report report;
  for (int i = 0; i < size; ++i) {
    add_rolling_datastore(report, fmt::format("team-{}/db", i), {"rs0"});
  }
  return report;
}

Node json_of_report(const Report& report) {
  std::string text;
  write_report_json(report, [&](std::string_view piece) { text += piece; });
  return read_document(text, "report.json");
}

TEST(ReportText, AOneMinorReleaseFitsAScreen) {
  Report report;
  report.moves.push_back({"db/operator", "operator", "1.21.1", "1.22.0"});
  add_rolling_datastore(report, "db/events", {"rs0", "cfg", "mongos"});
  for (const char* rule : {"cve", "telemetry", "check-skipped", "edit-ignored", "null-field"}) {
    report.findings.push_back({.rule = rule,
                               .severity = Severity::advice,
                               .object = "db/events",
                               .message = "Something worth a look, in one line"});
  }
  const auto text = report_text(report, {});
  const auto lines = split(text, '\n');
  EXPECT_EQ(lines.front(), "db/events (MongoDB, 3 members) rolls 3 workloads, primary last; no outage");
  EXPECT_LE(lines.size(), 26U) << text;
  EXPECT_LE(display_width(std::ranges::max(lines, {}, display_width)), 100U) << text;
  for (const auto& part : Row{"spec.crVersion", "release.yaml:22", "values: db.crVersion", "Pick a quiet hour.",
                              "https://example.com/docs/upgrade", report.findings[2].change_id()}) {
    EXPECT_TRUE(text.contains(part)) << part;
  }
}

TEST(ReportText, AFleetIsFoldedWithItsOutageApart) {
  auto report = fleet_of(214);
  report.restarts[100].outage = true;
  const auto text = report_text(report, {});
  const auto lines = split(text, '\n');
  EXPECT_EQ(lines.at(0), "team-100/db (MongoDB, 3 members) is down while it restarts: OUTAGE");
  EXPECT_TRUE(lines.at(1).ends_with("no outage. The same for 212 more")) << text;
  EXPECT_LT(lines.size(), 15U) << text;
  EXPECT_TRUE(report_text(report, {.verbose = true}).contains("team-213/db-rs0"));
}

TEST(ReportText, PromisesNothingOfWhatIsUnknownOrBlocked) {
  auto report = fleet_of(1);
  report.findings.push_back({.rule = "field-unclassified", .severity = Severity::unknown, .object = "team-0/db"});
  EXPECT_FALSE(report_text(report, {}).contains("no outage"));
  auto blocked = fleet_of(1);
  blocked.findings.push_back({.rule = "version-skip", .severity = Severity::blocked, .object = "team-0/operator"});
  EXPECT_FALSE(report_text(blocked, {}).contains("no outage"));
  report.restarts.clear();
  EXPECT_FALSE(report_text(report, {}).contains("no restart"));
}

TEST(ReportViews, InputNeverDrivesATerminal) {
  const std::string hostile = "a\x1b[2J\r\xc2\x9b\x7f\"\\";
  Report report;
  add_rolling_datastore(report, hostile, {hostile});
  report.findings.push_back(
      {hostile, Severity::unknown, hostile, hostile, hostile, hostile, 1, hostile, hostile, hostile, hostile});
  report.removed = {hostile};
  std::string all = report_text(report, {}) + report_markdown(report, {});
  write_report_json(report, [&](std::string_view piece) { all += piece; });
  EXPECT_EQ(all.find_first_of("\x1b\r\x9b\x7f"), std::string::npos);
  EXPECT_EQ(json_of_report(report)["removed"].item(0).text(), hostile);
}

TEST(ReportJson, IsWholeWorstFirstAndValidUtf8) {
  auto report = fleet_of(500);
  report.findings.push_back({.rule = "version-skip", .severity = Severity::blocked, .message = "caf\xe9 → b"});
  const auto json = json_of_report(report);
  EXPECT_EQ(json["verdict"].text(), "blocked");
  EXPECT_EQ(json["restarted"].items().size(), 500U);
  const auto& first = json["findings"].item(0);
  EXPECT_EQ(first["message"].text(), "caf\ufffd → b");
  for (const auto key : split("rule severity object path file line message fix source", ' ')) {
    EXPECT_FALSE(first[key].is_null()) << key;
  }
}

TEST(ReportMarkdown, FitsACommentWhateverItHolds) {
  auto report = fleet_of(2000);
  for (std::size_t i = 0; i < report.findings.size(); ++i) {
    report.findings[i].message = std::string(3000, '<');
    report.findings[i].severity = i % 2 == 0 ? Severity::advice : Severity::disruptive;
  }
  const auto text = report_markdown(report, {.verbose = true});
  EXPECT_LT(text.size(), markdown::comment_bytes);
  EXPECT_TRUE(text.contains("does not fit"));
}

TEST(MarkdownPieces, TextStaysText) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {markdown::text("[a](b) *c* <i>\n# d"), R"(\[a\](b) \*c\* &lt;i&gt; \# d)"},
      {markdown::text("1. _a_ b_c @team x@y"), R"(1\. \_a\_ b_c @&#8203;team x@y)"},
      {markdown::code("a`b"), "`` a`b ``"},
      {markdown::block("```\n"), "````\n```\n````\n"},
      {markdown::link("L", "https://e.com/a) b"), "[L](https://e.com/a%29%20b)"},
      {markdown::link("L", "javascript:x"), "javascript:x"},
      {markdown::table(std::vector<Row>{{"`a|b`"}}), "| `a\\|b` |\n|---|\n"}};
  for (const auto& [got, wanted] : cases) {
    EXPECT_EQ(got, wanted);
  }
}

TEST(LayoutPieces, CountCharactersNotBytes) {
  const auto red = Style{.colour = true}.paint(Colour::red, "→");
  EXPECT_EQ(table(std::vector<Row>{{red, "aa bb cc"}, {"xyz", "d"}}, "", 10), red + "    aa bb\n     cc\nxyz  d\n");
  EXPECT_EQ(shorten("a→b", 2), "a…");
}

}  // namespace
}  // namespace belay::report
