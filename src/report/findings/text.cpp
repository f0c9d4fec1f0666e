#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "report/findings.hpp"
#include "report/findings/digest.hpp"
#include "report/findings/headlines.hpp"

namespace belay::report {
namespace {

std::string in_capitals(std::string_view word) {
  std::string capitals(word);
  std::ranges::transform(capitals, capitals.begin(),
                         [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
  return capitals;
}

std::string where_text(const Alike& alike, const Style& style) {
  const auto& finding = *alike.first;
  Row parts{alike.objects(), finding.path, place_of(finding),
            finding.values_key.empty() ? "" : "values: " + finding.values_key};
  std::erase(parts, "");
  const bool is_news = parts.size() > 1 || (!parts.empty() && !finding.message.contains(parts.front()));
  return !is_news ? "" : wrap("    ", style.paint(Colour::dim, line_of(join(parts, "  "))), style.width);
}

// A fix is often a command, and one that is broken over lines cannot be pasted.
std::string remedy_text(std::string_view indent, std::string_view label, std::string_view words, const Style& style) {
  const bool holds_command = words.contains(" --") || words.contains("kubectl ");
  return words.empty() ? ""
                       : wrap(fmt::format("{}{} ", indent, style.paint(Colour::cyan, label)), printable(words),
                              holds_command ? std::string::npos : style.width);
}

std::string left_out_words(const RuleGroup& group) {
  return fmt::format("and {} more; --verbose shows all", group.left_out);
}

std::string group_in_full(const RuleGroup& group, const Style& style) {
  const auto& first = group.first();
  const auto ink = first.counts() ? colour_of(static_cast<Verdict>(first.severity)) : Colour::bold;
  auto text = fmt::format("\n{} {}\n", style.paint(ink, in_capitals(label_of(first))),
                          style.paint(Colour::bold, line_of(first.rule)));
  const bool one_fix = group.shares(&Finding::fix);
  const bool one_source = group.shares(&Finding::source);
  std::string earlier_details;
  for (const auto& alike : group.shown) {
    auto details = where_text(alike, style) + (one_fix ? "" : remedy_text("    ", "Fix:", alike.first->fix, style)) +
                   (one_source ? "" : remedy_text("    ", "See:", alike.first->source, style));
    if (details == earlier_details) {  // neighbours say them once, after the last
      text.resize(text.size() - details.size());
    }
    text += wrap("  ", printable(alike.first->message), style.width) + details;
    earlier_details = std::move(details);
  }
  text += group.left_out == 0 ? "" : fmt::format("  {}\n", left_out_words(group));
  text += one_fix ? remedy_text("  ", "Fix:", first.fix, style) : "";
  return text + (one_source ? remedy_text("  ", "See:", first.source, style) : "");
}

// The groups all have one label.
std::string groups_in_brief(std::span<const RuleGroup> groups, const Style& style) {
  std::vector<Row> rows;
  for (const auto& group : groups) {
    for (const auto& alike : group.shown) {
      const auto* finding = alike.first;
      const auto where = finding->message.contains(alike.objects()) ? "" : fmt::format(" ({})", alike.objects());
      rows.push_back({line_of(finding->rule), line_of(finding->message) + style.paint(Colour::dim, line_of(where))});
    }
    if (group.left_out > 0) {
      rows.push_back({"", left_out_words(group)});
    }
  }
  return fmt::format("\n{}\n{}", style.paint(Colour::bold, in_capitals(label_of(groups.front().first()))),
                     table(rows, "  ", style.width));
}

std::string groups_text(std::span<const RuleGroup> groups, const View& view, bool advice_in_full) {
  std::string text;
  while (!groups.empty()) {
    const auto& first = groups.front().first();
    std::size_t taken = 1;
    if (view.verbose || first.counts() || (advice_in_full && first.status == FindingStatus::counts)) {
      text += group_in_full(groups.front(), view.style);
    } else {
      while (taken < groups.size() && label_of(groups[taken].first()) == label_of(first)) {
        ++taken;
      }
      text += groups_in_brief(groups.first(taken), view.style);
    }
    groups = groups.subspan(taken);
  }
  return text;
}

std::string summary_text(const Report& report, const View& view) {
  const auto& style = view.style;
  const bool is_blocked = report.verdict() == Verdict::blocked;
  std::string text;
  if (is_blocked && !report.datastores.empty()) {
    text += fmt::format("This change is {}. If you applied it anyway:\n", style.paint(Colour::red, "BLOCKED"));
  }
  for (const auto& line : headlines(report, view.verbose)) {
    const auto ink = is_blocked && line.weight == Verdict::safe ? Colour::plain : colour_of(line.weight);
    text += fmt::format("{} {}{}{}\n", style.paint(Colour::bold, line_of(line.datastore)), line_of(line.about),
                        line.about.empty() ? "" : " ", style.paint(ink, line_of(line.fate)));
  }
  std::vector<Row> moves;
  for (const auto& line : move_lines(report, view.verbose)) {
    moves.push_back({line_of(line.object) + and_more(line.more), line_of(line.moves)});
  }
  const auto removal = removal_line(report, view.verbose);
  return text + table(moves, "  ", style.width) + (removal.empty() ? "" : wrap("", line_of(removal), style.width));
}

std::string body_text(const Report& report, const View& view) {
  // Where there is no change to describe, as for `doctor`, the advice is what was asked for.
  return summary_text(report, view) +
         groups_text(group_findings(report.findings, view.verbose), view, report.datastores.empty());
}

std::string verdict_text(const Report& report, const View& view) {
  const auto verdict = report.verdict();
  const auto line =
      fmt::format("Verdict: {} ({}).", view.style.paint(colour_of(verdict), in_capitals(name_of(verdict))),
                  tally_of(report.findings));
  const bool is_change = !report.datastores.empty() || !report.removed.empty() || report.coverage;
  const auto lines = is_change || view.verbose ? acceptance_lines(report, view.verbose) : "";
  if (lines.empty()) {
    return line + (is_change && verdict != Verdict::safe ? " --verbose shows how to accept a finding.\n" : "\n");
  }
  return fmt::format("{} To accept just this, add to belay.yaml:\n{}", line, printable(lines));
}

}  // namespace

Colour colour_of(Verdict verdict) {
  return std::array{Colour::green, Colour::yellow, Colour::magenta, Colour::red}.at(static_cast<std::size_t>(verdict));
}

std::string findings_text(std::span<const Finding> findings, const View& view) {
  return groups_text(group_findings(findings, view.verbose), view, false);
}

std::string report_text(const Report& report, const View& view) {
  std::string text;
  for (const auto& cluster : report.clusters) {
    if (!cluster.name.empty()) {
      const auto verdict = cluster.report.verdict();
      text += fmt::format(
          "\n{}: {}\n", view.style.paint(Colour::bold, fmt::format("{} {}", cluster.noun, line_of(cluster.name))),
          cluster.is_changed ? view.style.paint(colour_of(verdict), in_capitals(name_of(verdict))) : "not changed");
    }
    text += body_text(cluster.report, view);
  }
  if (report.clusters.empty()) {
    text = body_text(report, view);
  }
  text += "\n";
  for (const auto& line : closing_lines(report)) {
    text += wrap("", line_of(line), view.style.width);
  }
  text += verdict_text(report, view);
  return text.erase(0, text.find_first_not_of('\n'));
}

}  // namespace belay::report
