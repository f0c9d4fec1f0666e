#include "base/text.hpp"

#include <fmt/core.h>

#include <array>

#include "report/findings.hpp"
#include "report/findings/groups.hpp"
#include "report/findings/headlines.hpp"

namespace belay::report {
namespace {

std::string where_text(const SimilarFindings& similar, const Style& style) {
  const auto& finding = *similar.first;
  Row parts{similar.objects(), finding.path, file_and_line(finding),
            finding.values_key.empty() ? "" : "values: " + finding.values_key};
  std::erase(parts, "");
  const bool only_repeats_message = parts.size() == 1 && finding.message.contains(parts.front());
  if (parts.empty() || only_repeats_message) {
    return "";
  }
  return wrap("    ", style.paint(Colour::dim, line_of(join(parts, "  "))), style.width);
}

std::string labelled_line(std::string_view indent, std::string_view label, std::string_view words, const Style& style) {
  if (words.empty()) {
    return "";
  }
  // A fix is often a command, and one that is broken over lines cannot be pasted.
  const bool holds_command = words.contains(" --") || words.contains("kubectl ");
  return wrap(fmt::format("{}{} ", indent, style.paint(Colour::cyan, label)), printable(words),
              holds_command ? std::string::npos : style.width);
}

std::string left_out_words(const RuleGroup& group) {
  return fmt::format("and {} more; --verbose shows all", group.left_out);
}

std::string group_in_full(const RuleGroup& group, const Style& style) {
  const auto& first = group.first();
  const auto colour = first.counts() ? colour_of(static_cast<Verdict>(first.severity)) : Colour::bold;
  auto text = fmt::format("\n{} {}\n", style.paint(colour, upper_case(label_of(first))),
                          style.paint(Colour::bold, line_of(first.rule)));
  const bool one_fix = group.shares(&Finding::fix);
  const bool one_source = group.shares(&Finding::source);
  std::string earlier_details;
  for (const auto& similar : group.shown) {
    auto details = where_text(similar, style);
    if (!one_fix) {
      details += labelled_line("    ", "Fix:", similar.first->fix, style);
    }
    if (!one_source) {
      details += labelled_line("    ", "See:", similar.first->source, style);
    }
    if (details == earlier_details) {  // print them once, after the last message that has them
      text.resize(text.size() - details.size());
    }
    text += wrap("  ", printable(similar.first->message), style.width) + details;
    earlier_details = std::move(details);
  }
  if (group.left_out > 0) {
    text += fmt::format("  {}\n", left_out_words(group));
  }
  if (one_fix) {
    text += labelled_line("  ", "Fix:", first.fix, style);
  }
  if (one_source) {
    text += labelled_line("  ", "See:", first.source, style);
  }
  return text;
}

// The groups all have one label.
std::string groups_in_brief(std::span<const RuleGroup> groups, const Style& style) {
  std::vector<Row> rows;
  for (const auto& group : groups) {
    for (const auto& similar : group.shown) {
      const auto* finding = similar.first;
      auto words = line_of(finding->message);
      if (!finding->message.contains(similar.objects())) {
        words += " " + style.paint(Colour::dim, line_of(fmt::format("({})", similar.objects())));
      }
      rows.push_back({line_of(finding->rule), words});
    }
    if (group.left_out > 0) {
      rows.push_back({"", left_out_words(group)});
    }
  }
  return fmt::format("\n{}\n{}", style.paint(Colour::bold, upper_case(label_of(groups.front().first()))),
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

// For a report that has no cluster's heading to say so.
std::string blocked_notice(const Report& report, const Style& style) {
  if (report.verdict() != Verdict::blocked || report.datastores.empty()) {
    return "";
  }
  return fmt::format("This change is {}. ", style.paint(Colour::red, "BLOCKED"));
}

std::string summary_text(const Report& report, const View& view) {
  const auto& style = view.style;
  const bool is_blocked = report.verdict() == Verdict::blocked;
  std::string text;
  if (is_blocked && !report.datastores.empty()) {
    text += "If you applied it anyway:\n";
  }
  for (const auto& line : headlines(report, view.verbose)) {
    const auto colour =
        is_blocked && line.effect.verdict == Verdict::safe ? Colour::plain : colour_of(line.effect.verdict);
    text += fmt::format("{} {}{}{}\n", style.paint(Colour::bold, line_of(line.impact->datastore)), line_of(line.about),
                        line.about.empty() ? "" : " ", style.paint(colour, line_of(line.words())));
  }
  std::vector<Row> moves;
  for (const auto& line : move_lines(report, view.verbose)) {
    moves.push_back({line_of(line.object) + and_more(line.more), line_of(line.moves)});
  }
  text += table(moves, "  ", style.width);
  if (const auto removal = removal_line(report, view.verbose); !removal.empty()) {
    text += wrap("", line_of(removal), style.width);
  }
  return text;
}

std::string body_text(const Report& report, const View& view) {
  // Where there is no change to describe, as for `doctor`, the advice is what was asked for.
  return summary_text(report, view) +
         groups_text(group_findings(report.findings, view.verbose), view, report.datastores.empty());
}

std::string verdict_text(const Report& report, const View& view) {
  const auto verdict = report.verdict();
  const auto line = fmt::format("Verdict: {} ({}).", view.style.paint(colour_of(verdict), upper_case(name_of(verdict))),
                                count_by_label(report.findings));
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
          cluster.is_changed ? view.style.paint(colour_of(verdict), upper_case(name_of(verdict))) : "not changed");
    } else {
      text += blocked_notice(cluster.report, view.style);
    }
    text += body_text(cluster.report, view);
  }
  if (report.clusters.empty()) {
    text = blocked_notice(report, view.style) + body_text(report, view);
  }
  text += "\n";
  for (const auto& line : closing_lines(report)) {
    text += wrap("", line_of(line), view.style.width);
  }
  text += verdict_text(report, view);
  return text.erase(0, text.find_first_not_of('\n'));
}

}  // namespace belay::report
