#include "helm/cli.hpp"

#include <re2/re2.h>

#include "base/lists.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "k8s/manifests.hpp"
#include "system/files.hpp"

namespace belay::helm {
namespace {

// With no kubeconfig, neither the user's cluster nor their current namespace can change a result.
system::ProcessResult run_offline_helm(std::vector<std::string> arguments, std::string input = "",
                                       std::optional<std::chrono::milliseconds> timeout = std::nullopt) {
  arguments.insert(arguments.begin(), helm_program());
  try {
    return system::run({.arguments = std::move(arguments),
                        .input = std::move(input),
                        .environment = {{"KUBECONFIG", "/dev/null"},
                                        {"HELM_KUBECONTEXT", ""},
                                        {"HELM_KUBEAPISERVER", ""},
                                        {"HELM_DEBUG", "false"}},
                        .timeout = timeout});
  } catch (const system::MissingProgram& error) {
    throw system::MissingProgram(
        "{}\nA chart needs Helm 3 or 4, on PATH or in HELM_BIN: https://helm.sh/docs/intro/install/", error.what());
  }
}

std::string complaint_of(const system::ProcessResult& outcome) {
  std::string_view said = outcome.errors;
  if (const auto at = said.find("Error: "); at != std::string_view::npos) {
    said.remove_prefix(at + std::string_view("Error: ").size());
  }
  said = trim(said.substr(0, said.find("Use --debug flag")));
  return said.empty() ? fmt::format("it exited with status {}", outcome.status) : std::string(said);
}

// Templates and schemas quote the values that they refuse.
void hide_secrets(std::string& message, const Node& values, bool secret) {
  for (const auto& [key, value] : values.entries()) {
    hide_secrets(message, value, secret || is_secret_key(key));
  }
  for (const auto& item : values.items()) {
    hide_secrets(message, item, secret || is_secret_key(item["name"].spelling()));
  }
  if (const auto text = values.spelling(); secret && !values.boolean() && text.size() >= 4) {
    message = replace_all(without_secret(message, text), encode_base64(text), "***");
  }
}

// Helm's YAML parser quotes the piece of a value that it cannot read, and the API server a whole patch.
void hide_quoted_input(std::string& message) {
  static const RE2 anchor(R"((anchor )'.*')");
  static const RE2 scalar(R"((cannot (?:decode|unmarshal) !!\w+ )`[^`]*`)");
  static const RE2 rest_of_line(R"((invalid map key: |unsupported map key |patch: Invalid value: ).*)");
  for (const auto* quotation : {&anchor, &scalar, &rest_of_line}) {
    RE2::GlobalReplace(&message, *quotation, "\\1***");
  }
}

bool is_on_loopback(const std::string& reference) {
  static const RE2 loopback(R"(^oci://(localhost|127\.0\.0\.1|\[::1\])[:/])");
  return RE2::PartialMatch(reference, loopback);
}

// `wanted` says what it fetches.
system::ProcessResult run_helm_download(const std::vector<std::string>& arguments, const std::string& wanted) {
  constexpr std::chrono::seconds timeout{60};
  const auto start = std::chrono::steady_clock::now();
  try {
    return run_offline_helm(arguments, "", timeout);
  } catch (const Error& error) {
    if (std::chrono::steady_clock::now() - start < timeout) {
      throw;
    }
    throw UnreachableHost("helm cannot fetch {}: {}", wanted, error.what());
  }
}

[[noreturn]] void throw_not_fetched(const std::string& wanted, const std::string& complaint) {
  static const RE2 no_answer("dial tcp|i/o timeout|TLS handshake timeout|Client.Timeout|deadline exceeded");
  const auto message = fmt::format("helm cannot fetch {}: {}", wanted, without_passwords(complaint));
  if (RE2::PartialMatch(complaint, no_answer)) {
    throw UnreachableHost("{}", message);
  }
  throw Error("{}", message);
}

// The flags that `helm template` and `helm upgrade` share. The values go to standard input.
std::vector<std::string> render_flags(const RenderRequest& installation, const Node& values) {
  std::vector<std::string> flags{"--namespace=" + installation.ns, "--values=-"};
  for (const auto& assignment : installation.values.integer_assignments(values)) {
    flags.push_back("--set=" + assignment);
  }
  if (!installation.validates_values) {
    flags.emplace_back("--skip-schema-validation");
  }
  return flags;
}

Node values_with(const RenderRequest& installation, const Node& overrides) {
  const auto& given = installation.values.tree();
  return overrides.is_map() ? merge_values(given, overrides) : given;
}

std::string rendered_output(system::ProcessResult outcome, const LocalChart& chart, const Node& values) {
  if (outcome.status != 0) {
    throw Error("helm cannot render {}: {}", printable(chart.label),
                without_secrets(complaint_of(outcome), chart.files->all_values(values)));
  }
  return std::move(outcome.output);
}

}  // namespace

std::string without_secrets(std::string message, const Node& values) {
  hide_secrets(message, values, false);
  hide_quoted_input(message);
  return without_passwords(std::move(message));
}

system::Command ClusterAccess::command(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin() + 1, flags.begin(), flags.end());
  arguments.insert(arguments.begin(), helm_program());
  return {.arguments = std::move(arguments), .environment = environment};
}

std::string helm_program() {
  const auto named = system::environment_variable("HELM_BIN");
  return named.empty() ? "helm" : named;
}

std::vector<AddedRepository> list_added_repositories() {
  const auto outcome = run_offline_helm({"repo", "list", "--output=json"});
  if (outcome.status != 0) {
    return {};  // Helm 3 fails if there are none
  }
  const auto listed = read_document(outcome.output, "the output of helm repo list");
  return mapped(listed.items(),
                [](const Node& each) { return AddedRepository{each["name"].spelling(), each["url"].spelling()}; });
}

void fetch_index(const AddedRepository& repository, const std::filesystem::path& folder) {
  const auto wanted = "the index of " + without_passwords(repository.url);
  const auto outcome =
      run_helm_download({"repo", "update", "--repository-cache=" + folder.native(), "--", repository.name}, wanted);
  // The cause is on standard output, on the line after the failure, and some versions of Helm exit with 0.
  static const RE2 failure(R"(Unable to get an update.*\n\s*(.*))");
  if (std::string cause; RE2::PartialMatch(outcome.output, failure, &cause)) {
    throw_not_fetched(wanted, cause);
  }
  if (outcome.status != 0) {
    throw_not_fetched(wanted, complaint_of(outcome));
  }
}

LocalChart pull_chart(const RemoteChart& chart, const std::filesystem::path& indexes) {
  const auto& [repository, reference, version] = chart;
  const auto wanted = "the chart " + chart.label();
  const auto folder = std::make_shared<system::TemporaryFolder>();
  std::vector<std::string> arguments{"pull", "--destination=" + folder->path().native(), "--version=" + version};
  if (!repository.empty()) {
    // Helm would read the index of every added repository, and fail if one is missing.
    append(arguments, {"--repo=" + repository, "--repository-config=/dev/null"});
  }
  if (!indexes.empty()) {
    arguments.push_back("--repository-cache=" + indexes.native());
  }
  append(arguments, {"--", reference});
  auto outcome = run_helm_download(arguments, wanted);
  const bool lacks_tls =
      outcome.errors.contains("HTTP response to HTTPS") || outcome.errors.contains("not look like a TLS handshake");
  if (outcome.status != 0 && lacks_tls && is_on_loopback(reference)) {
    arguments.insert(arguments.begin() + 1, "--plain-http");
    outcome = run_helm_download(arguments, wanted);
  }
  const std::filesystem::directory_iterator pulled(folder->path());
  if (outcome.status != 0 || pulled == std::filesystem::end(pulled)) {
    throw_not_fetched(wanted, complaint_of(outcome));
  }
  return LocalChart::open(pulled->path(), chart.label(), folder);
}

std::string ask_helm_for_newest(const std::vector<std::string>& versions, const std::string& range) {
  constexpr auto newest = R"(
{{- $newest := "" }}
{{- range .Values.versions }}
  {{- if semverCompare (default "*" $.Values.range) . }}
    {{- if ge ((semver .).Compare (semver (default . $newest))) 0 }}{{ $newest = . }}{{ end }}
  {{- end }}
{{- end }}
newest: {{ quote $newest }})";
  const auto chart = LocalChart::write_folder(
      {{"Chart.yaml", "{apiVersion: v2, name: newest, version: 1.0.0}"}, {"templates/newest.yaml", newest}}, "newest");
  const auto values = Node::map().with("versions", Node::list_of(versions)).with("range", range);
  const auto outcome = run_offline_helm({"template", "--values=-", "--", chart.path}, to_yaml(values));
  if (outcome.status != 0) {
    return "";  // it is no range, but a tag such as `latest`
  }
  return read_document(outcome.output, "the output of helm template")["newest"].spelling();
}

std::vector<Object> helm_template(const RenderRequest& installation, const Node& overrides, int attempt) {
  const auto& chart = installation.chart;
  const auto values = values_with(installation, overrides);
  std::vector<std::string> arguments{"template"};
  append(arguments, render_flags(installation, values));
  if (installation.is_upgrade) {
    arguments.emplace_back("--is-upgrade");
  }
  if (installation.crds != RenderRequest::Crds::skipped) {
    arguments.emplace_back("--include-crds");
  }
  if (!installation.kube_version.empty()) {
    arguments.push_back("--kube-version=" + installation.kube_version);
  }
  for (const auto& version : installation.api_versions) {
    arguments.push_back("--api-versions=" + version);
  }
  arguments.insert(arguments.end(), {"--", installation.release});
  const auto input = to_yaml(values);
  const auto inputs = fmt::format("{}\n{}\n{}", attempt, join(arguments, "\n"), input);
  arguments.push_back(std::filesystem::absolute(chart.path));
  const auto render = [&] { return rendered_output(run_offline_helm(arguments, input), chart, values); };
  const auto documents = installation.cached ? installation.cached(inputs, render)
                                             : read_documents(render(), "the render of " + chart.label);
  auto objects = objects_in(documents, {.file = chart.label, .release = installation.release, .rendered = true});
  return installation.post_render ? installation.post_render(std::move(objects)) : objects;
}

std::vector<Object> helm_dry_run(const RenderRequest& installation, const Node& overrides) {
  const auto& chart = installation.chart;
  const auto values = values_with(installation, overrides);
  // The objects may have fields that only the next CRDs allow.
  std::vector<std::string> arguments{"upgrade", "--dry-run=server", "--reset-values", "--disable-openapi-validation",
                                     "--output=json"};
  append(arguments, render_flags(installation, values));
  append(arguments, {"--", installation.release, std::filesystem::absolute(chart.path)});
  auto command = installation.cluster.value().command(std::move(arguments));
  command.input = to_yaml(values);
  const auto release = read_document(rendered_output(system::run(command), chart, values), "helm's output");
  auto objects = objects_of_release(release, chart.label);
  return installation.post_render ? installation.post_render(std::move(objects)) : objects;
}

std::vector<Object> objects_of_release(const Node& release, const std::string& label) {
  auto documents = read_documents(release["manifest"].text(), label);
  for (const Node& hook : release["hooks"].items()) {
    for (const Document& document : read_documents(hook["manifest"].text(), label)) {
      documents.push_back({document.root, hook["path"].spelling()});
    }
  }
  return objects_in(documents, {.file = label, .release = release["name"].spelling(), .rendered = true});
}

}  // namespace belay::helm
