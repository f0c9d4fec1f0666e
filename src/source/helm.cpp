#include "source/helm.hpp"

#include <re2/re2.h>

#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "source/manifest_files.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay {
namespace {

// With no kubeconfig, neither the user's cluster nor their current namespace can change a result.
Outcome run_offline_helm(std::vector<std::string> arguments, std::string input = "") {
  arguments.insert(arguments.begin(), helm_program());
  try {
    return run({.arguments = std::move(arguments),
                .input = std::move(input),
                .environment = {{"KUBECONFIG", "/dev/null"}, {"HELM_KUBECONTEXT", ""}, {"HELM_DEBUG", "false"}}});
  } catch (const MissingProgram& error) {
    throw MissingProgram("{}\nA chart needs Helm 3 or 4, on PATH or in HELM_BIN: https://helm.sh/docs/intro/install/",
                         error.what());
  }
}

std::string complaint_of(const Outcome& outcome) {
  std::string_view said = outcome.errors;
  if (const auto at = said.find("Error: "); at != std::string_view::npos) {
    said.remove_prefix(at + std::string_view("Error: ").size());
  }
  said = trim(said.substr(0, said.find("Use --debug flag")));
  return said.empty() ? fmt::format("it exited with status {}", outcome.status) : std::string(said);
}

// Templates and schemas quote the values that they refuse.
void hide_secrets(std::string& message, const Node& values, bool secret) {
  static const RE2 secret_key("(?i)pass|pwd|secret|token|credential|key$|dsn");
  for (const auto& [key, value] : values.entries()) {
    hide_secrets(message, value, secret || RE2::PartialMatch(std::string(key.view()), secret_key));
  }
  for (const auto& item : values.items()) {
    hide_secrets(message, item, secret || RE2::PartialMatch(item["name"].spelling(), secret_key));
  }
  if (const auto text = values.spelling(); secret && !values.boolean() && text.size() >= 4) {
    message = replace_all(message, text, "***");
  }
}

bool is_on_loopback(const std::string& reference) {
  static const RE2 loopback(R"(^oci://(localhost|127\.0\.0\.1|\[::1\])[:/])");
  return RE2::PartialMatch(reference, loopback);
}

}  // namespace

std::string without_passwords(std::string text) {
  static const RE2 user_information(R"(://[^/\s]*@)");
  RE2::GlobalReplace(&text, user_information, "://***@");
  return printable(text);
}

std::string helm_program() {
  const char* named = std::getenv("HELM_BIN");
  return named && *named != '\0' ? named : "helm";
}

LocalChart LocalChart::open(const std::filesystem::path& path, const std::string& label,
                            std::shared_ptr<const void> keep) {
  return {path, label, label, std::move(keep), std::make_shared<ChartFiles>(ChartFiles::read(path, label))};
}

LocalChart pull_chart(const std::string& reference, const std::string& version, const std::string& repository) {
  const auto label = without_passwords(reference + (version.empty() ? "" : "@" + version));
  const auto folder = std::make_shared<TemporaryFolder>();
  std::vector<std::string> arguments{
      "pull",   "--destination=" + folder->path().native(), "--version=" + version, "--repo=" + repository, "--",
      reference};
  auto outcome = run_offline_helm(arguments);
  const bool lacks_tls =
      outcome.errors.contains("HTTP response to HTTPS") || outcome.errors.contains("not look like a TLS handshake");
  if (outcome.status != 0 && lacks_tls && is_on_loopback(reference)) {
    arguments.insert(arguments.begin() + 1, "--plain-http");
    outcome = run_offline_helm(arguments);
  }
  const std::filesystem::directory_iterator pulled(folder->path());
  if (outcome.status != 0 || pulled == std::filesystem::end(pulled)) {
    throw Error("helm cannot fetch the chart {}: {}", label, without_passwords(complaint_of(outcome)));
  }
  auto chart = LocalChart::open(pulled->path(), label, folder);
  chart.reference = without_passwords(reference);
  return chart;
}

void build_dependencies(const std::filesystem::path& folder, const std::string& label) {
  if (const auto outcome = run_offline_helm({"dependency", "build", "--", folder}); outcome.status != 0) {
    throw Error("helm cannot fetch the dependencies of {}: {}", printable(label),
                without_passwords(complaint_of(outcome)));
  }
}

std::vector<Object> helm_template(const Installation& installation, const Node& overrides, int attempt) {
  const auto& chart = installation.chart;
  const auto& given = installation.values.tree();
  const auto values = overrides.is_map() ? merge_values(given, overrides) : given;
  std::vector<std::string> arguments{"template", "--namespace=" + installation.ns, "--values=-"};
  if (installation.crds != Installation::Crds::skipped) {
    arguments.emplace_back("--include-crds");
  }
  if (!installation.kube_version.empty()) {
    arguments.push_back("--kube-version=" + installation.kube_version);
  }
  for (const auto& version : installation.api_versions) {
    arguments.push_back("--api-versions=" + version);
  }
  for (const auto& assignment : installation.values.integer_assignments(values)) {
    arguments.push_back("--set=" + assignment);
  }
  if (!installation.validates_values) {
    arguments.emplace_back("--skip-schema-validation");
  }
  arguments.insert(arguments.end(), {"--", installation.release});
  const auto input = to_yaml(values);
  const auto inputs = fmt::format("{}\n{}\n{}", attempt, join(arguments, "\n"), input);
  arguments.push_back(std::filesystem::absolute(chart.path));
  const auto render = [&] {
    auto outcome = run_offline_helm(arguments, input);
    if (outcome.status != 0) {
      auto complaint = complaint_of(outcome);
      hide_secrets(complaint, chart.files->all_values(values), false);
      throw Error("helm cannot render {}: {}", printable(chart.label), without_passwords(complaint));
    }
    return std::move(outcome.output);
  };
  const auto documents = installation.cached ? installation.cached(inputs, render)
                                             : read_documents(render(), "the render of " + chart.label);
  auto objects = objects_in(
      documents, {.file = chart.label, .release = installation.release, .rendered = true, .owner = installation.owner});
  return installation.post_render ? installation.post_render(std::move(objects)) : objects;
}

}  // namespace belay
