#include "report/releases.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "report/findings.hpp"
#include "report/markdown.hpp"

namespace belay::report {
namespace {

Node text_or_null(const std::string& text) { return text.empty() ? Node() : text; }

std::string current_words(const release::Next& next) { return next.current ? next.current->number.text() : "none"; }

// The reasons that decide the bump, then what could not be judged.
std::vector<std::string> why_lines(const release::Next& next, bool verbose) {
  std::vector<std::string> lines;
  for (const auto& reason : next.reasons) {
    if (verbose || (lines.size() < 3 && reason.bump == next.reasons.front().bump)) {
      lines.push_back(verbose ? fmt::format("{}: {}", release::name_of(reason.bump), reason.text) : reason.text);
    }
  }
  if (lines.size() < next.reasons.size()) {
    lines.push_back(fmt::format("and {} more", next.reasons.size() - lines.size()));
  }
  for (std::size_t i = 0; next.may_need_more() && i < next.unknowns.size() && (verbose || i < 3); ++i) {
    lines.push_back("UNKNOWN, so it may need more: " + next.unknowns[i]);
  }
  return lines.empty() ? std::vector<std::string>{"nothing to release"} : lines;
}

std::string bullets_under(std::string_view title, const std::vector<const release::Commit*>& commits) {
  std::string text = commits.empty() ? "" : fmt::format("\n### {}\n\n", title);
  for (const auto* commit : commits) {
    text += fmt::format("- {}{}\n", commit->message.breaks ? "**Breaking:** " : "",
                        markdown::text(commit->message.subject));
  }
  return text;
}

Node commits_json(const std::vector<const release::Commit*>& commits) {
  return json_list_of(commits, [](const release::Commit* commit) {
    return Node::map(
        {{"commit", commit->id}, {"subject", commit->message.subject}, {"breaking", commit->message.breaks}});
  });
}

Node section_json(const release::Section& section) {
  return Node::map({{"tag", text_or_null(section.tag)},
                    {"date", text_or_null(section.date)},
                    {"features", commits_json(section.features)},
                    {"fixes", commits_json(section.fixes)},
                    {"other", commits_json(section.others)}});
}

Node component_next_json(const release::Next& next) {
  const auto reason_json = [](const release::Reason& reason) {
    return Node::map({{"bump", release::name_of(reason.bump)}, {"text", reason.text}});
  };
  return Node::map({{"name", next.component->name},
                    {"current", next.current ? Node(next.current->number.text()) : Node()},
                    {"next", next.number ? Node(next.number->text()) : Node()},
                    {"tag", next.number ? Node(next.component->tag_for(*next.number)) : Node()},
                    {"bump", release::name_of(next.bump)},
                    {"reasons", json_list_of(next.reasons, reason_json)},
                    {"unknown", Node::list_of(next.unknowns)}});
}

}  // namespace

std::string components_text(std::span<const release::Component* const> components, const View& view) {
  std::vector<Row> rows;
  for (const auto* component : components) {
    Row about{component->branch_pattern.empty() ? "no release branches" : "on " + component->branch_pattern};
    if (!component->app.empty()) {
      about.push_back("appVersion names " + component->app);
    }
    if (component->has_plain_tags()) {
      about.insert(about.begin(), "tagged " + component->tag_prefix + "X.Y.Z");
      for (const auto& chart : component->charts) {
        const auto keys =
            chart.version_keys.empty() ? "versions of its own" : "the tag as " + listing(chart.version_keys);
        about.push_back(fmt::format("the chart {} has {}", chart.folder, keys));
      }
    }
    rows.push_back({view.style.paint(Colour::bold, line_of(component->name)),
                    count_of(component->releases.size(), "tag"), line_of(join(component->paths, ", ")),
                    line_of(join(about, "; "))});
  }
  return table(rows, "", view.style.width);
}

std::string next_text(std::span<const release::Next> nexts, const View& view) {
  const auto& style = view.style;
  std::vector<Row> rows{{"component", "now", "next", "bump", "why"}};
  for (const auto& next : nexts) {
    Row lead{style.paint(Colour::bold, line_of(next.component->name)), current_words(next),
             next.number ? next.number->text() : "-",
             style.paint(next.bump == release::Bump::major ? Colour::red : Colour::plain, release::name_of(next.bump))};
    for (const auto& line : why_lines(next, view.verbose)) {
      rows.emplace_back(std::exchange(lead, Row(4))).push_back(line_of(line));
    }
  }
  return table(rows, "", style.width);
}

std::string next_markdown(std::span<const release::Next> nexts, const View& view) {
  std::vector<Row> rows{{"Component", "Now", "Next", "Bump", "Why"}};
  for (const auto& next : nexts) {
    const auto why = mapped(why_lines(next, view.verbose),
                            [](const std::string& line) { return markdown::text(shorten(line, 400)); });
    rows.push_back({markdown::code(next.component->name), current_words(next), next.number ? next.number->text() : "",
                    std::string(release::name_of(next.bump)), join(why, "<br>")});
  }
  return markdown::table(rows);
}

Node next_json(std::span<const release::Next> nexts) {
  return Node::map({{"schema", 1}, {"components", json_list_of(nexts, component_next_json)}});
}

std::string release_page_markdown(const release::Section& section, std::string_view notes) {
  const auto heading =
      section.tag.empty() ? "Unreleased" : fmt::format("{} - {}", markdown::text(section.tag), section.date);
  return fmt::format("## {}\n", heading) + (notes.empty() ? "" : fmt::format("\n{}\n", printable(notes))) +
         (section.is_empty() ? "\nNo notable commits.\n" : "") + bullets_under("Features", section.features) +
         bullets_under("Fixes", section.fixes) + bullets_under("Other", section.others);
}

std::string changelog_markdown(const release::Component& component, std::span<const release::Section> sections) {
  auto text = fmt::format(
      "# Changelog{}\n\n<!-- Generated by `belay release changelog`, format 1. Write notes in RELEASE_NOTES.md "
      "instead. -->\n",
      component.has_plain_tags() ? "" : " of " + markdown::text(component.name));
  for (const auto& section : sections) {
    text += "\n" + release_page_markdown(section, "");
  }
  return text;
}

Node changelog_json(const release::Component& component, std::span<const release::Section> sections) {
  return Node::map({{"name", component.name}, {"releases", json_list_of(sections, section_json)}});
}

std::string cut_text(const release::Cut& cut, const View& view) {
  auto steps = mapped(cut.edits, [](const release::Cut::Edit& edit) { return Row{edit.purpose, line_of(edit.file)}; });
  steps.push_back({cut.edits.empty() ? "tag" : "commit and tag", line_of(cut.tag)});
  return fmt::format("Cutting {} from {}, at {}:\n", view.style.paint(Colour::bold, line_of(cut.tag)),
                     line_of(cut.tip.branch), line_of(cut.tip.commit->mention())) +
         table(steps, "  ") + findings_text(cut.findings, view);
}

Node cut_json(const release::Cut& cut, bool is_done) {
  return Node::map({{"schema", 1},
                    {"tag", text_or_null(cut.tag)},
                    {"branch", text_or_null(cut.tip.branch)},
                    {"files", json_list_of(cut.edits, &release::Cut::Edit::file)},
                    {"created", is_done}});
}

}  // namespace belay::report
