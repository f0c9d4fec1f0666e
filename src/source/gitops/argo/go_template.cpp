#include <re2/re2.h>

#include <map>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "helm/cli.hpp"
#include "source/gitops/argo/application_template.hpp"

namespace belay::source {

std::span<const EmbeddedFile> embedded_application_set_chart();

namespace {

using TemplateChart = std::map<std::string, std::string>;  // content by path

// `include` takes one argument, so each pair of options gets a template of its own.
std::string include_slugify(std::string length, std::string whole_words, TemplateChart& chart) {
  length = length.empty() ? "50" : length;
  whole_words = whole_words.empty() ? "true" : whole_words;
  const auto path = fmt::format("templates/_slugify-{}-{}", length, whole_words);
  chart[path] =
      R"({{ include "slugify" (dict "text" . "length" )" + length + R"( "wholeWords" )" + whole_words + ") }}";
  return fmt::format(R"(include "set/{}")", path);
}

// Where `.a` is missing, Argo CD takes `.a.b` to be missing too. Helm does so only for `(.a).b`.
std::string with_optional_fields(const std::string& chain) {
  const auto names = split(chain, '.');
  auto rewritten = fmt::format("{}.{}", names[0], names[1]);
  for (const auto name : std::span(names).subspan(2)) {
    rewritten = fmt::format("({}).{}", rewritten, name);
  }
  return rewritten;
}

// The same template in Helm's dialect. Text outside the actions, strings and comments stay as they are.
std::string for_helm(const std::string& text, bool allows_missing_keys, TemplateChart& chart) {
  static const RE2 up_to_action(R"((?s)(.*?\{\{))");
  static const RE2 normalize(R"(normalize\b)");
  static const RE2 slugify(R"(slugify\b(?:\s+(\d+))?(?:\s+(true|false)\b)?)");
  static const RE2 field_chain(R"(((?:\$\w*)?(?:\.[\pL_][\pL\w]*){2,}))");
  static const RE2 other_token(
      R"re((?s)(\}\}|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|\)?[\pL\w$.]+|.))re");
  std::string rewritten;
  re2::StringPiece rest(text);
  for (std::string token; RE2::Consume(&rest, up_to_action, &token);) {
    rewritten += token;
    while (token != "}}") {
      if (std::string length, whole_words; RE2::Consume(&rest, slugify, &length, &whole_words)) {
        token = include_slugify(length, whole_words, chart);
      } else if (RE2::Consume(&rest, normalize)) {
        token = R"(include "normalize")";
      } else if (allows_missing_keys && RE2::Consume(&rest, field_chain, &token)) {
        token = with_optional_fields(token);
      } else if (!RE2::Consume(&rest, other_token, &token)) {
        break;  // helm reports the open action
      }
      rewritten += token;
    }
  }
  return rewritten.append(rest.data(), rest.size());
}

// Helm names a template by its file in the chart, which the user has never seen.
Error name_failed_template(const Error& error, std::span<const std::string> templates) {
  static const RE2 place(R"((?s)^.*set/templates/_(\d+):[\d:]+\)?:?\s*(?:executing "[^"]*" )?(.*))");
  std::size_t index = 0;
  std::string cause;
  if (!RE2::FullMatch(error.what(), place, &index, &cause) || index >= templates.size()) {
    return error;
  }
  static const RE2 line_break(R"(\s*\n\s*)");
  RE2::GlobalReplace(&cause, line_break, " ");
  return Error("the template {} fails: {}", without_passwords(to_json(templates[index].substr(0, 80))), cause);
}

}  // namespace

std::vector<std::vector<std::string>> run_go_templates(std::span<const std::string> templates,
                                                       std::span<const Node> parameter_sets, const Node& options,
                                                       RenderTools& tools) {
  const bool refuses_missing_keys = contains(options.items(), Node("missingkey=error"));
  const bool allows_missing_keys = !refuses_missing_keys && !contains(options.items(), Node("missingkey=zero"));
  TemplateChart chart;
  for (const auto& file : embedded_application_set_chart()) {
    chart.emplace(file.name, file.text);
  }
  for (std::size_t index = 0; index < templates.size(); ++index) {
    chart[fmt::format("templates/_{}", index)] = for_helm(templates[index], allows_missing_keys, chart);
  }
  const auto values = Node::map({{"parameterSets", Node::list_of(parameter_sets)}, {"count", templates.size()}});
  auto inputs = to_json(values);
  for (const auto& [path, content] : chart) {
    inputs += to_json(Node::list({path, content}));
  }
  const auto& documents = tools.cached(helm::helm_program(), inputs, [&] {
    try {
      const auto local = helm::LocalChart::write_folder(chart, "the ApplicationSet's template");
      return to_json(helm::helm_template({local, "set", "default"}, values).at(0).root());
    } catch (const Error& error) {
      throw name_failed_template(error, templates);
    }
  });

  std::vector<std::vector<std::string>> results;
  for (const auto& encoded : documents.at(0).root["results"].items()) {
    auto& texts = results.emplace_back();
    for (std::size_t index = 0; index < templates.size(); ++index) {
      texts.push_back(decode_base64(encoded.item(index).text()).value_or(""));
      if (refuses_missing_keys && texts.back().contains("<no value>")) {
        throw Error("the template {} uses a parameter that no generator gives",
                    without_passwords(to_json(templates[index].substr(0, 80))));
      }
    }
  }
  return results;
}

}  // namespace belay::source
