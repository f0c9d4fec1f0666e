#include <re2/re2.h>

#include <map>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "helm/cli.hpp"
#include "source/gitops/argo/application_template.hpp"

namespace belay::source {
namespace {

using TemplateChart = std::map<std::string, std::string>;  // content by path

// Each result is in base64, so that neither helm nor YAML changes it.
constexpr std::string_view results_template = R"(apiVersion: belay/v1
kind: Results
metadata: {name: results}
results:
{{- range $parameters := .Values.parameterSets }}
  -
  {{- range until (int $.Values.count) }}
    - {{ include (printf "set/templates/_%d" .) $parameters | b64enc | quote }}
  {{- end }}
{{- end }}
)";

// The functions that Argo CD has and Helm lacks.
constexpr std::string_view argo_functions = R"(
{{- define "normalize" }}
  {{- regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}
{{- end }}

{{- define "slugify" }}
  {{- if regexMatch "[^[:ascii:]]" .text }}{{ fail "belay can slugify only ASCII text" }}{{ end }}
  {{- $slug := .text | lower | replace "&" "and" | replace "@" "at" | replace "\"" "" | replace "'" "" }}
  {{- $slug = regexReplaceAll "[^a-z0-9_]+" $slug "-" | trimAll "-_" }}
  {{- if and (gt .length 0) (gt (len $slug) .length) }}
    {{- $words := regexFind "^.*-" (trunc (int (add1 .length)) $slug) | trimSuffix "-" }}
    {{- $slug = and .wholeWords $words | default (trunc .length $slug) }}
  {{- end }}
  {{- $slug }}
{{- end }}
)";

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

std::string render_template_chart(const TemplateChart& chart, const Node& values) {
  const helm::RenderRequest installation{
      .chart = helm::LocalChart::write_folder(chart, "the ApplicationSet's template"),
      .release = "set",
      .ns = "default"};
  return to_json(helm::helm_template(installation, values).at(0).root());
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
  TemplateChart chart{{"Chart.yaml", "{apiVersion: v2, name: set, version: 1.0.0}\n"},
                      {"templates/results.yaml", std::string(results_template)},
                      {"templates/_functions", std::string(argo_functions)}};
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
      return render_template_chart(chart, values);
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
