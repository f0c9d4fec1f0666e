#include "cli/help/help.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "cli/plugin.hpp"
#include "cli/verb.hpp"

namespace belay::cli {
namespace {

std::string with_operands(const Verb& verb) {
  using enum Operand::Count;
  std::string text(verb.name);
  for (const auto& operand : verb.operands) {
    const bool repeats = operand.count == any || operand.count == at_least_one;
    const auto name = fmt::format("{}{}", operand.name, repeats ? "..." : "");
    text += operand.count == any || operand.count == optional ? fmt::format(" [{}]", name) : " " + name;
  }
  return text;
}

std::string help_section(std::string_view title, std::span<const report::Row> rows, const report::Style& style) {
  return rows.empty() ? ""
                      : fmt::format("\n{}\n{}", style.paint(report::Colour::bold, title),
                                    report::table(rows, "  ", style.width));
}

// An example is never wrapped, so that it can be pasted.
std::string examples_section(std::span<const std::string_view> examples, const report::Style& style) {
  std::string text = examples.empty() ? "" : fmt::format("\n{}\n", style.paint(report::Colour::bold, "Examples"));
  for (const auto example : examples) {
    text += fmt::format("  {}\n", as_typed(example));
  }
  return text;
}

report::Row verb_row(const Verb& verb, const report::Style& style) {
  return {style.paint(report::Colour::cyan, verb.name), std::string(verb.summary)};
}

}  // namespace

report::Row flag_row(const Flag& flag, const report::Style& style) {
  const auto names =
      flag.short_name.empty() ? fmt::format("    {}", flag.name) : fmt::format("{}, {}", flag.short_name, flag.name);
  return {fmt::format("{} {}", style.paint(report::Colour::cyan, names), flag.value_name),
          fmt::format("{}{}", flag.help, flag.repeats ? " (repeats)" : "")};
}

std::vector<report::Row> operand_rows(const Verb& verb, const report::Style& style) {
  return mapped(verb.operands, [&](const Operand& operand) {
    return report::Row{style.paint(report::Colour::cyan, operand.name), std::string(operand.help)};
  });
}

std::vector<report::Row> source_rows() {
  return {{"FILE, DIR, -", "Manifests: a render or an export, in YAML or JSON"},
          {"CHART", "A directory, a .tgz, oci://... or REPO/NAME@VERSION, rendered by helm with -f and --set"},
          {"app:FILE", "An Argo CD Application or a Flux HelmRelease"},
          {"git:REV:PATH", "A file, directory or chart at a revision"},
          {"release:NAME", "An installed Helm release"},
          {"cluster:[NAMESPACE]", "What a cluster runs"},
          {"A,B", "Several sources as one"}};
}

std::vector<report::Row> status_rows() {
  return {{"0", "safe", "Or a verdict below --fail-on"},
          {"1", "error", "belay could not run: bad input, no access"},
          {"2", "disruptive", "Permitted, but members restart or stop, or clients lose access"},
          {"3", "unknown", "Cannot be judged; the report says what would settle it"},
          {"4", "blocked", "Unsupported, will be refused, or loses data"}};
}

std::string synopsis(const Verb& verb) { return fmt::format("{} {} [FLAGS]", program_name(), with_operands(verb)); }

std::string general_help(const report::Style& style) {
  const auto verb_rows = mapped(verbs(), [&](const Verb& verb) { return verb_row(verb, style); });
  const std::vector<std::string_view> examples{
      "belay diff deployed.yaml release.yaml          # what does this release do to my databases?",
      "belay plan deployed.yaml release.yaml          # how do I upgrade safely?",
      "belay diff git:main:chart chart -o markdown    # the same question, for a pull request"};
  return report::wrap("", purpose, style.width) +
         fmt::format("\n{} {} COMMAND [ARGUMENTS] [FLAGS]\n", style.paint(report::Colour::bold, "Usage:"),
                     program_name()) +
         help_section("Commands", verb_rows, style) + help_section("Sources", source_rows(), style) +
         help_section("Exit status", status_rows(), style) + examples_section(examples, style) +
         fmt::format("\nRun '{0} COMMAND --help' for a command's flags and examples, or '{0} --version'.\n",
                     program_name());
}

std::string verb_help(const Verb& verb, const report::Style& style) {
  std::vector<report::Row> flags;
  for (const auto& group : verb.flags) {
    if (!flags.empty()) {
      flags.emplace_back();
    }
    for (const auto& flag : group) {
      flags.push_back(flag_row(flag, style));
    }
  }
  return report::wrap("", verb.summary, style.width) +
         fmt::format("\n{} {}\n", style.paint(report::Colour::bold, "Usage:"), synopsis(verb)) +
         help_section("Arguments", operand_rows(verb, style), style) + examples_section(verb.examples, style) +
         help_section("Flags", flags, style);
}

std::string family_help(std::span<const Verb* const> family, const report::Style& style) {
  const auto word = family.front()->name.substr(0, family.front()->name.find(' '));
  std::vector<report::Row> rows;
  std::vector<std::string_view> examples;
  for (const auto* verb : family) {
    rows.push_back(verb_row(*verb, style));
    if (!verb->examples.empty()) {
      examples.push_back(verb->examples.front());
    }
  }
  return fmt::format("{} {} {} COMMAND [ARGUMENTS] [FLAGS]\n", style.paint(report::Colour::bold, "Usage:"),
                     program_name(), word) +
         help_section("Commands", rows, style) + examples_section(examples, style) +
         fmt::format("\nRun '{} {} COMMAND --help' for a command's flags.\n", program_name(), word);
}

}  // namespace belay::cli
