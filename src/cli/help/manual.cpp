
#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/help/help.hpp"
#include "cli/verb.hpp"

namespace belay::cli {
namespace {

struct Roff {
  static std::string escaped(std::string_view text) {
    return "\\&" + replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
  }
  static std::string literal(std::string_view text) { return std::string(text); }
  static std::string section(std::string_view title) { return fmt::format(".SH {}\n", report::upper_case(title)); }
  static std::string subsection(std::string_view title) { return fmt::format(".SS {}\n", title); }
  static std::string paragraph(std::string_view text) { return fmt::format(".PP\n{}\n", escaped(text)); }
  static std::string lines(std::span<const std::string_view> texts) {
    std::string text;
    for (const auto line : texts) {
      text += fmt::format(".IP\n{}\n", escaped(line));
    }
    return text;
  }
  static std::string terms(std::string_view /*heading*/, std::span<const report::Row> rows) {
    std::string text;
    for (const auto& row : rows) {
      text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", escaped(row[0]), escaped(join(std::span(row).subspan(1), ": ")));
    }
    return text;
  }
};

struct Markdown {
  static std::string literal(std::string_view text) { return fmt::format("`{}`", text); }
  static std::string section(std::string_view title) { return fmt::format("\n## {}\n", title); }
  static std::string subsection(std::string_view title) { return fmt::format("\n### {}\n", title); }
  static std::string paragraph(std::string_view text) { return fmt::format("\n{}\n", text); }
  static std::string lines(std::span<const std::string_view> texts) {
    return texts.empty() ? "" : fmt::format("\n```text\n{}\n```\n", join(texts, "\n"));
  }
  static std::string terms(std::string_view heading, std::span<const report::Row> rows) {
    std::string text = rows.empty() ? "" : fmt::format("\n| {} | Meaning |\n|---|---|\n", heading);
    for (const auto& row : rows) {
      text += fmt::format("| `{}` | {} |\n", replace_all(trim(row[0]), "|", "\\|"),
                          replace_all(join(std::span(row).subspan(1), ": "), "|", "\\|"));
    }
    return text;
  }
};

// A flag that several verbs take in the same sense is described once.
bool is_shared(const Flag& flag) {
  return std::ranges::count_if(verbs(), [&](const Verb& verb) {
           const auto* other = find_flag(verb, flag.name);
           return other && other->help == flag.help;
         }) > 3;
}

report::Row reference_row(const Flag& flag) {
  auto row = flag_row(flag, {});
  row[0] = std::string(trim(row[0]));
  return row;
}

template <typename Markup>
std::string verb_reference(const Verb& verb, std::vector<report::Row>& shared_rows) {
  auto own_rows = operand_rows(verb, {});
  std::vector<std::string> shared_names;
  for (const auto& flag : std::views::join(verb.flags)) {
    if (is_shared(flag)) {
      add_once(shared_rows, reference_row(flag));
      shared_names.push_back(Markup::literal(flag.name));
    } else {
      own_rows.push_back(reference_row(flag));
    }
  }
  return Markup::subsection(verb.name) +
         Markup::paragraph(fmt::format("{}: {}", verb.summary, Markup::literal(synopsis(verb)))) +
         Markup::lines(verb.examples) + Markup::terms("Argument", own_rows) +
         Markup::paragraph(fmt::format("Shared flags: {}.", join(shared_names, ", ")));
}

template <typename Markup>
std::string reference() {
  const std::vector<report::Row> variables{
      {"KUBECONFIG", "The kubeconfig files, as for kubectl"},
      {"HELM_BIN", "The Helm that renders charts and upgrades releases (default: helm on PATH)"},
      {"NO_COLOR", "Turns colour off"},
      {"TMPDIR", "Where charts are unpacked and rendered"}};
  std::vector<report::Row> shared_rows;
  std::string text = Markup::section("Commands");
  for (const auto& verb : verbs()) {
    text += verb_reference<Markup>(verb, shared_rows);
  }
  return text + Markup::section("Shared flags") + Markup::terms("Flag", shared_rows) + Markup::section("Sources") +
         Markup::terms("Source", source_rows()) + Markup::section("Exit status") +
         Markup::terms("Status", status_rows()) + Markup::section("Environment") + Markup::terms("Variable", variables);
}

}  // namespace

std::string manual_page() {
  return ".TH BELAY 1 \"\" \"belay " BELAY_VERSION
         "\"\n.nh\n.ad l\n"
         ".SH NAME\nbelay \\- judge, plan and apply upgrades of databases on Kubernetes\n"
         ".SH SYNOPSIS\n\\fBbelay\\fR COMMAND [ARGUMENTS] [FLAGS]\n" +
         Roff::section("Description") + Roff::paragraph(purpose) +
         Roff::paragraph("It also runs as 'helm belay' and 'kubectl belay'.") + reference<Roff>() +
         Roff::section("Files") +
         Roff::terms("", std::vector<report::Row>{{"belay.yaml", "A repository's defaults and acceptances"}}) +
         Roff::section("See also") + ".BR helm (1),\n.BR kubectl (1)\n";
}

std::string manual_markdown() {
  return "# Commands\n\nEvery command and flag, as in `belay COMMAND --help` and `man belay`.\n\n"
         "<!-- Generated from src/cli/verbs by: build/belay __commands > docs/commands.md -->\n" +
         reference<Markdown>();
}

}  // namespace belay::cli
