#include "report/markdown.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "report/findings.hpp"
#include "report/findings/digest.hpp"
#include "report/findings/headlines.hpp"

namespace belay::report {
namespace {

// Takes pieces until one does not fit, and says so.
class BoundedText {
public:
  explicit BoundedText(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  void add(std::string_view piece) {
    is_full_ = is_full_ || text_.size() + piece.size() > most_bytes_;
    text_ += is_full_ ? "" : piece;
  }
  bool is_full() const { return is_full_; }
  std::string text() const {
    return is_full_ ? text_ + "\nThe rest does not fit here; `-o json` has it all.\n" : text_;
  }

private:
  std::size_t most_bytes_;
  std::string text_;
  bool is_full_ = false;
};

std::string bounded_prose(std::string_view text) { return markdown::text(shorten(text, 900)); }

std::string bounded_code(std::string_view text) { return markdown::code(shorten(text, 300)); }

std::string_view emblem_of(Verdict verdict) {
  return std::array{"✅", "⚠️", "❓", "⛔"}.at(static_cast<std::size_t>(verdict));
}

std::string where_markdown(const Alike& alike) {
  const auto& finding = *alike.first;
  Row parts{bounded_code(alike.objects()), bounded_code(finding.path), bounded_code(place_of(finding)),
            finding.values_key.empty() ? "" : "values key " + bounded_code(finding.values_key)};
  std::erase(parts, "");
  return parts.empty() ? "" : "<br>" + join(parts, " · ");
}

std::string remedy_markdown(const Finding& finding) {
  Row parts{finding.fix.empty() ? "" : "**Fix:** " + bounded_prose(finding.fix),
            markdown::link("Source", shorten(finding.source, 500))};
  std::erase(parts, "");
  return join(parts, " ");
}

void add_group_markdown(BoundedText& text, const RuleGroup& group) {
  const auto& first = group.first();
  text.add(fmt::format("\n#### {}{} ({})\n\n",
                       first.counts() ? fmt::format("{} ", emblem_of(static_cast<Verdict>(first.severity))) : "",
                       bounded_code(first.rule), label_of(first)));
  const bool one_remedy = group.shares(&Finding::fix) && group.shares(&Finding::source);
  for (const auto& alike : group.shown) {
    if (text.is_full()) {
      return;
    }
    const auto remedy = one_remedy ? "" : remedy_markdown(*alike.first);
    text.add(fmt::format("- {}{}{}{}\n", bounded_prose(alike.first->message), where_markdown(alike),
                         remedy.empty() ? "" : "<br>", remedy));
  }
  text.add(group.left_out == 0 ? "" : fmt::format("-{}\n", and_more(group.left_out)));
  const auto remedy = one_remedy ? remedy_markdown(first) : "";
  text.add(remedy.empty() ? "" : fmt::format("\n{}\n", remedy));
}

std::string summary_markdown(const Report& report, bool verbose, std::size_t most_bytes) {
  BoundedText text(most_bytes);
  const auto lines = headlines(report, verbose);
  if (!lines.empty()) {
    text.add(report.verdict() == Verdict::blocked ? "\nIf you applied it anyway:\n\n" : "\n");
  }
  for (const auto& line : lines) {
    text.add(
        fmt::format("- {} {} {}\n", bounded_code(line.datastore), bounded_prose(line.about), bounded_prose(line.fate)));
  }
  const auto moves = move_lines(report, verbose);
  text.add(moves.empty() ? "" : "\nVersions that move:\n\n");
  for (const auto& line : moves) {
    text.add(fmt::format("- {}{}: {}\n", bounded_code(line.object), and_more(line.more), bounded_prose(line.moves)));
  }
  const auto removal = removal_line(report, verbose);
  text.add(removal.empty() ? "" : fmt::format("\n{}.\n", bounded_prose(removal)));
  return text.text();
}

std::string body_markdown(const Report& report, const View& view, std::size_t most_bytes) {
  return summary_markdown(report, view.verbose, most_bytes / 5) +
         fmt::format("\nFindings: {}.\n", report.findings.empty() ? "none" : tally_of(report.findings)) +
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
  const auto aside = rest.text();
  return counting.text() +
         (aside.empty() ? "" : "\n" + markdown::folded("Advice, and findings that do not count", aside.substr(1)));
}

std::string report_markdown(const Report& report, const View& view) {
  const auto verdict = report.verdict();
  auto text = fmt::format("### {} belay: {}\n", emblem_of(verdict), name_of(verdict)) + clusters_markdown(report, view);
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
