#include "report/ladder/ladder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "plan/rungs/judge_step.hpp"
#include "plan/saved_plan.hpp"
#include "report/findings.hpp"
#include "report/findings/groups.hpp"
#include "report/findings/headlines.hpp"
#include "report/ladder/words.hpp"
#include "report/markdown.hpp"

namespace belay::report {
namespace {

constexpr std::string_view nothing_to_do = "Nothing to do: this release changes nothing that is deployed.";

// Rule, message and place of each finding that prevents applying TO at once.
std::vector<Row> reasons_against_one_step(const plan::Ladder& ladder, bool verbose) {
  if (ladder.rungs.empty()) {
    return {};
  }
  std::vector<Finding> reasons;
  std::ranges::copy_if(ladder.direct.findings, std::back_inserter(reasons), plan::is_blocker);
  std::vector<Row> rows;
  for (const auto& group : group_findings(reasons, verbose)) {
    for (const auto& similar : group.shown) {
      const auto& finding = *similar.first;
      if (verbose || std::ranges::none_of(rows, [&](const Row& row) { return row[1] == finding.message; })) {
        const auto place = finding.values_key.empty() ? file_and_line(finding) : finding.values_key;
        rows.push_back({finding.rule, finding.message, place + and_more(similar.others.size())});
      }
    }
  }
  return rows;
}

std::string_view why_not_words(const plan::Ladder& ladder) {
  return ladder.verdict() == Verdict::blocked ? "There is no safe ladder to this release."
                                              : "No ladder can be judged safe until this is settled.";
}

std::string one_step_text(const plan::Ladder& ladder, const View& view) {
  auto rows = reasons_against_one_step(ladder, view.verbose);
  if (rows.empty()) {
    return "";
  }
  for (auto& row : rows) {
    row = {line_of(row[0]), line_of(row[1]), view.style.paint(Colour::dim, line_of(row[2]))};
  }
  // The places get a column if there is room, and else follow their messages.
  const auto in_columns = table(rows, "  ");
  if (std::ranges::any_of(split(in_columns, '\n'), [&](auto line) { return display_width(line) > view.style.width; })) {
    for (auto& row : rows) {
      row = {row[0], fmt::format("{}  {}", row[1], row[2])};
    }
  }
  const auto verdict =
      view.style.paint(colour_of(ladder.direct.verdict()), upper_case(name_of(ladder.direct.verdict())));
  return fmt::format("Applied in one step this release is {}:\n{}\n", verdict, table(rows, "  ", view.style.width));
}

void write_table_json(const plan::VersionTable& version_table, JsonWriter& json) {
  json.begin_map();
  json.key("objects").texts(version_table.objects);
  json.key("engine").text(version_table.engine);
  json.key("members").value(version_table.members);
  json.key("stages").list(version_table.rows, [&](const plan::VersionTable::Row& state) {
    auto versions = Node::map();
    for (std::size_t i = 0; i < version_table.columns.size(); ++i) {
      versions = versions.with(version_table.columns[i], state.versions[i]);
    }
    json.value(Node::map({{"versions", versions},
                          {"restarts", state.restarted > 0 || !state.others.empty()},
                          {"outage", state.outage}}));
  });
  json.end_map();
}

}  // namespace

std::string ladder_text(const plan::Ladder& ladder, const View& view) {
  const auto& style = view.style;
  auto text = one_step_text(ladder, view);
  if (!ladder.blockers.empty()) {
    text += fmt::format("{}\n{}{}", style.paint(colour_of(ladder.verdict()), why_not_words(ladder)),
                        findings_text(ladder.blockers, view), ladder.rungs.empty() ? "" : "\n");
  } else if (ladder.rungs.empty()) {
    return fmt::format("{}\n", nothing_to_do);
  }
  if (!ladder.rungs.empty()) {
    text +=
        style.paint(Colour::bold, line_of(ladder_heading(ladder, view.verbose))) + "\n" + ladder_picture(ladder, view);
  }
  const auto remarks = ladder_remarks(ladder, view.verbose);
  if (!remarks.empty()) {
    text += "\n";
  }
  for (const auto& [words, command] : remarks) {
    text += wrap("", line_of(words), style.width);
    if (command.empty()) {
      continue;
    }
    const auto lines = split(command, '\n');
    for (const auto line : lines) {
      // A script is not indented, since a here-document must end at the start of a line.
      text += fmt::format("{}{}\n", lines.size() > 1 ? "" : "  ", style.paint(Colour::cyan, printable(line)));
    }
  }
  return text;
}

std::string ladder_markdown(const plan::Ladder& ladder, const View& view) {
  constexpr std::size_t part = markdown::comment_bytes / 5;
  if (ladder.rungs.empty() && ladder.blockers.empty()) {
    return fmt::format("### belay: nothing to do\n\n{}\n", nothing_to_do);
  }
  std::string text = ladder.blockers.empty() ? "### belay: safe ladder\n" : "### belay: no safe ladder\n";
  // Adds it only if the whole text then stays within that many fifths of a comment.
  const auto add = [&](const std::string& more, std::size_t fifths) {
    if (text.size() + more.size() < fifths * part) {
      text += more;
    }
  };
  const auto reasons = reasons_against_one_step(ladder, view.verbose);
  if (!reasons.empty()) {
    text +=
        fmt::format("\nApplied in one step this release is **{}**:\n\n", upper_case(name_of(ladder.direct.verdict())));
  }
  for (const auto& row : reasons) {
    add(fmt::format("- {} {}{}\n", markdown::code(row[0]), markdown::text(row[1]),
                    row[2].empty() ? "" : " " + markdown::code(row[2])),
        1);
  }
  if (!ladder.blockers.empty()) {
    text += fmt::format("\n{}\n{}", why_not_words(ladder), findings_markdown(ladder.blockers, view, part));
  }
  if (!ladder.rungs.empty()) {
    text += fmt::format("\n**{}**\n\n{}", markdown::text(shorten(ladder_heading(ladder, false), 1000)),
                        markdown::block(shorten(ladder_picture(ladder, {.verbose = view.verbose}), 2 * part), "text"));
  }
  const auto remarks = ladder_remarks(ladder, view.verbose);
  if (!remarks.empty()) {
    text += "\n";
  }
  for (const auto& [words, command] : remarks) {
    if (command.contains('\n')) {
      const auto lines = mapped(split(command, '\n'), [](std::string_view line) { return printable(line); });
      add(fmt::format("- {}\n\n      {}\n\n", markdown::text(words), join(lines, "\n      ")), 5);
    } else {
      add(fmt::format("- {}{}\n", markdown::text(words), command.empty() ? "" : " " + markdown::code(command)), 5);
    }
  }
  return text;
}

void write_ladder_json(const plan::Ladder& ladder, const Sink& sink) {
  JsonWriter json(sink);
  json.begin_map();
  json.key("schema").value(1);
  json.key("verdict").text(name_of(ladder.verdict()));
  json.key("rolls").value(ladder.rolls());
  json.key("outages").value(ladder.outages());
  json.key("rungs").list(ladder.rungs, [&](const plan::Rung& rung) {
    const auto pins = json_list_of(rung.charts, [](const plan::ChartUse& use) {
      return Node::map({{"chart", use.is_earlier ? "from" : "to"}, {"pins", use.pins}});
    });
    json.value(plan::to_node(rung).with("charts", pins));
  });
  write_findings_json(ladder.blockers, json.key("findings"));
  json.key("holdingBack").texts(ladder.holding_back);
  json.key("groups").list(ladder.version_tables,
                          [&](const plan::VersionTable& version_table) { write_table_json(version_table, json); });
  json.key("notes").texts(ladder_notes(ladder));
  json.key("direct").begin_map();
  json.key("verdict").text(name_of(ladder.direct.verdict()));
  write_findings_json(ladder.direct.findings, json.key("findings"));
  json.end_map();
  json.end_map();
}

}  // namespace belay::report
