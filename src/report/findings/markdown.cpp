#include "report/markdown.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "report/findings.hpp"
#include "report/findings/groups.hpp"
#include "report/findings/headlines.hpp"

namespace belay::report {
namespace {

using markdown::BoundedText;

std::string bounded_prose(std::string_view text) { return markdown::text(shorten(text, 900)); }

std::string bounded_code(std::string_view text) { return markdown::code(shorten(text, 300)); }

std::string_view icon_of(Verdict verdict) {
  return std::array{"✅", "⚠️", "❓", "⛔"}.at(static_cast<std::size_t>(verdict));
}

std::string where_markdown(const SimilarFindings& similar) {
  const auto& finding = *similar.first;
  Row parts{bounded_code(similar.objects()), bounded_code(finding.path), bounded_code(file_and_line(finding)),
            finding.values_key.empty() ? "" : "values key " + bounded_code(finding.values_key)};
  std::erase(parts, "");
  return parts.empty() ? "" : "<br>" + join(parts, " · ");
}

std::string fix_and_source_markdown(const Finding& finding) {
  Row parts{finding.fix.empty() ? "" : "**Fix:** " + bounded_prose(finding.fix),
            markdown::link("Source", shorten(finding.source, 500))};
  std::erase(parts, "");
  return join(parts, " · ");
}

void add_group_markdown(BoundedText& text, const RuleGroup& group) {
  const auto& first = group.first();
  text.add(fmt::format("\n#### {}{} ({})\n\n",
                       first.counts() ? fmt::format("{} ", icon_of(static_cast<Verdict>(first.severity))) : "",
                       bounded_code(first.rule), label_of(first)));
  const bool one_fix = group.shares(&Finding::fix) && group.shares(&Finding::source);
  for (const auto& similar : group.shown) {
    if (text.is_full()) {
      return;
    }
    auto item = "- " + bounded_prose(similar.first->message) + where_markdown(similar);
    if (const auto fix = fix_and_source_markdown(*similar.first); !one_fix && !fix.empty()) {
      item += "<br>" + fix;
    }
    text.add(item + "\n");
  }
  if (group.left_out > 0) {
    text.add(fmt::format("-{}\n", and_more(group.left_out)));
  }
  if (const auto fix = fix_and_source_markdown(first); one_fix && !fix.empty()) {
    text.add(fmt::format("\n{}\n", fix));
  }
}

std::string summary_markdown(const Report& report, bool verbose, std::size_t most_bytes) {
  BoundedText text(most_bytes);
  const auto lines = headlines(report, verbose);
  if (!lines.empty()) {
    text.add(report.verdict() == Verdict::blocked ? "\nIf you applied it anyway:\n\n" : "\n");
  }
  for (const auto& line : lines) {
    text.add(fmt::format("- {} {} {}\n", bounded_code(line.impact->datastore), bounded_prose(line.about),
                         bounded_prose(line.words())));
  }
  const auto moves = move_lines(report, verbose);
  if (!moves.empty()) {
    text.add("\nVersions that move:\n\n");
  }
  for (const auto& line : moves) {
    text.add(fmt::format("- {}{}: {}\n", bounded_code(line.object), and_more(line.more), bounded_prose(line.moves)));
  }
  if (const auto removal = removal_line(report, verbose); !removal.empty()) {
    text.add(fmt::format("\n{}.\n", bounded_prose(removal)));
  }
  return text.text();
}

std::string body_markdown(const Report& report, const View& view, std::size_t most_bytes) {
  return summary_markdown(report, view.verbose, most_bytes / 5) +
         fmt::format("\nFindings: {}.\n", report.findings.empty() ? "none" : count_by_label(report.findings)) +
         findings_markdown(report.findings, view, most_bytes * 3 / 5);
}

// The worst clusters come first, since a comment may not hold them all.
std::string clusters_markdown(const Report& report, const View& view) {
  if (report.clusters.empty()) {
    return body_markdown(report, view, markdown::comment_bytes);
  }
  auto clusters = mapped(report.clusters, [](const ClusterReport& cluster) { return &cluster; });
  std::ranges::stable_sort(clusters, std::greater{}, [](const ClusterReport* each) { return each->report.verdict(); });
  const auto changed = std::ranges::count_if(report.clusters, &ClusterReport::is_changed);
  const auto share = markdown::comment_bytes / static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(changed, 1, 8));
  BoundedText text(markdown::comment_bytes * 9 / 10);
  for (const auto* cluster : clusters) {
    if (!cluster->name.empty()) {
      text.add(fmt::format("\n**{} {}: {}**\n", cluster->noun, bounded_code(cluster->name),
                           cluster->is_changed ? name_of(cluster->report.verdict()) : "not changed"));
    }
    if (cluster->is_changed) {
      text.add(body_markdown(cluster->report, view, share));
    }
  }
  return text.text();
}

}  // namespace

std::string findings_markdown(std::span<const Finding> findings, const View& view, std::size_t most_bytes) {
  BoundedText counting(most_bytes - most_bytes / 4);
  BoundedText rest(most_bytes / 4);
  for (const auto& group : group_findings(findings, view.verbose)) {
    add_group_markdown(group.first().counts() ? counting : rest, group);
  }
  auto text = counting.text();
  if (const auto others = rest.text(); !others.empty()) {
    text += "\n" + markdown::folded("Advice, and findings that do not count", others.substr(1));
  }
  return text;
}

std::string report_markdown(const Report& report, const View& view) {
  const auto verdict = report.verdict();
  auto text = fmt::format("### {} belay: {}\n", icon_of(verdict), name_of(verdict)) + clusters_markdown(report, view);
  for (const auto& line : closing_lines(report)) {
    text += fmt::format("\n{}\n", bounded_prose(line));
  }
  if (const auto lines = acceptance_lines(report, view.verbose); !lines.empty()) {
    const auto block = markdown::block(lines, "yaml");
    if (text.size() + block.size() + 200 < markdown::comment_bytes) {
      text += "\n" + markdown::folded("To accept just this, add to belay.yaml", block);
    }
  }
  return text;
}

}  // namespace belay::report
