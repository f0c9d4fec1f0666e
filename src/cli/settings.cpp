#include "cli/settings.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/inputs.hpp"
#include "cli/probe_flags.hpp"
#include "cli/terminal.hpp"
#include "cli/unused_flags.hpp"
#include "report/findings.hpp"
#include "rules/acceptance.hpp"

namespace belay::cli {
namespace {

std::optional<Format> parse_format(std::string_view name) {
  if (name == "text" || name == "json") {
    return name == "text" ? Format::text : Format::json;
  }
  return name == "markdown" || name == "md" ? std::optional(Format::markdown) : std::nullopt;
}

std::optional<int> parse_lag(std::string_view text) {
  const auto lag = parse_integer(text);
  return lag && *lag >= 0 && *lag <= 1000 ? std::optional(static_cast<int>(*lag)) : std::nullopt;
}

// `key` is `[DATASTORE:]NAME`.
Fact fact_from(std::string_view key, std::string_view value) {
  const auto colon = key.rfind(':');
  return {std::string(key.substr(0, colon == std::string_view::npos ? 0 : colon)), std::string(key.substr(colon + 1)),
          std::string(value)};
}

std::vector<Fact> facts_from(const Config& config, const Arguments& arguments) {
  std::vector<Fact> facts;
  const auto& written = config["facts"];
  if (!written.is_map() && !written.is_null()) {
    config.refuse(written, "facts takes a map from [DATASTORE:]NAME to a value");
  }
  for (const std::string_view given : arguments.all("--fact")) {
    const auto equals = given.find('=');
    facts.push_back(fact_from(given.substr(0, equals), given.substr(equals + 1)));
    if (equals == std::string_view::npos || facts.back().name.empty() || facts.back().value.empty()) {
      throw Error("--fact takes [DATASTORE:]NAME=VALUE, such as fcv=7.0 or db/events:fcv=7.0, not '{}'", given);
    }
  }
  std::vector<Fact> all;
  for (const auto& [key, value] : written.entries()) {
    auto fact = fact_from(key, join(config.scalars(value, "a fact"), ","));
    // A flag for all datastores overrides the file's fact for one, which would otherwise be the more specific.
    if (std::ranges::none_of(facts,
                             [&](const Fact& flag) { return flag.name == fact.name && flag.datastore.empty(); })) {
      all.push_back(std::move(fact));
    }
  }
  append(all, std::move(facts));
  return all;
}

std::vector<Acceptance> acceptances_from(const Config& config, const Arguments& arguments) {
  auto acceptances = config.acceptances();
  for (const auto& given : arguments.all("--accept")) {
    const auto colon = given.find(':');
    if (given.empty() || colon == 0 || colon == given.size() - 1) {
      throw Error("--accept takes RULE or RULE:OBJECT, such as restart:db/events, not '{}'", given);
    }
    acceptances.push_back({given.substr(0, colon), colon == std::string::npos ? "" : given.substr(colon + 1)});
  }
  return acceptances;
}

// With both FROM and TO, the base only supplies belay.yaml and the profiles.
std::optional<source::PullRequest> open_named_pull_request(const Arguments& arguments) {
  const auto base = arguments.value("--base");
  if (!base) {
    return std::nullopt;
  }
  return source::open_pull_request(*base, arguments.has("TO") ? "." : arguments.value("FROM").value_or("."),
                                   arguments.has("--write"));
}

source::RenderCommand parse_render_command(const std::string& given) {
  const auto equals = given.find('=');
  if (equals == 0 || equals == std::string::npos || equals + 1 == given.size()) {
    throw Error("--render takes GLOB=COMMAND, such as 'envs/*=tk show --dangerous-allow-redirect $1', not '{}'", given);
  }
  return {given.substr(0, equals), given.substr(equals + 1)};
}

}  // namespace

Settings::Settings(const Arguments& arguments)
    : arguments_(&arguments),
      pull_request_(open_named_pull_request(arguments)),
      config_(pull_request_ ? Config::load(arguments.value("--config"), *pull_request_)
                            : Config::load(arguments.value("--config"))) {
  is_offline_ = config_.is_on(arguments, "--offline");
  format_ = config_.parsed(arguments, "--output", "text, json or markdown", parse_format).value_or(format_);
  fail_on_ = config_.parsed(arguments, "--fail-on", "disruptive, unknown or blocked", parse_verdict).value_or(fail_on_);
  options_.require_digest = config_.is_on(arguments, "--require-digest");
  options_.kube_version = config_.parsed(arguments, "--kube-version", "a version such as 1.33", Version::parse);
  options_.max_lag =
      config_.parsed(arguments, "--max-lag", "a number of minors, from 0", parse_lag).value_or(options_.max_lag);
  options_.deployer = config_.parsed(arguments, "--deployer", "helm, argocd, flux or kubectl", parse_deployer);
  options_.facts = facts_from(config_, arguments);
  typed_.facts.assign(options_.facts.end() - std::ssize(arguments.all("--fact")), options_.facts.end());
  databases_ = probed_databases(arguments, config_);
  options_.acceptances = acceptances_from(config_, arguments);
  typed_.acceptances.assign(options_.acceptances.end() - std::ssize(arguments.all("--accept")),
                            options_.acceptances.end());
  for (const auto& registries : config_.several(arguments, "--allow-registry", "allow-registry")) {
    for (const auto registry : split(registries, ',')) {
      if (trim(registry).empty()) {
        throw Error("--allow-registry takes a registry, such as registry.example.com, and was given an empty one");
      }
      options_.allowed_registries.emplace_back(trim(registry));
    }
  }
  if (is_offline_ && !databases_.empty()) {
    throw Error("--probe asks a database, and belay is offline; give what it would say with --fact");
  }
}

Settings Settings::query_databases() && {
  for (const auto& database : databases_) {
    add_probed_facts(options_.facts, dbclient::query_facts(database, load_profiles(*this)));
  }
  return std::move(*this);
}

report::View Settings::view() const { return {output_style(), arguments_->has("--verbose")}; }

source::SourceOptions Settings::source_options(Side side) const {
  source::SourceOptions options{.values_files = paths("--values", "values"),
                                .set_values = config_.several(*arguments_, "--set", "set"),
                                .ns = config_.single(*arguments_, "--namespace", "namespace"),
                                .release = config_.single(*arguments_, "--release", "release-name"),
                                .kube_version = options_.kube_version ? options_.kube_version->text() : "",
                                .kubeconfig = arguments_->value("--kubeconfig").value_or(""),
                                .context = config_.single(*arguments_, "--context", "context")};
  options.fetch = {.offline = is_offline_, .mirrors = config_.several(*arguments_, "--chart-mirror", "chart-mirror")};
  options.allows_exec = arguments_->has("--allow-exec");
  options.render_commands = mapped(arguments_->all("--render"), parse_render_command);
  options.cluster = arguments_->value("--cluster").value_or("");
  options.base_branch = pull_request_ ? pull_request_->branch : "";
  options.deployer = options_.deployer;
  if (side != Side::only) {
    append(options.values_files, arguments_->all(side == Side::from ? "--from-values" : "--to-values"));
    append(options.set_values, arguments_->all(side == Side::from ? "--from-set" : "--to-set"));
  }
  return options;
}

bool Settings::confirm(std::string_view question) const { return arguments_->has("--yes") || ask_yes_or_no(question); }

std::vector<std::string> Settings::paths(std::string_view flag, std::string_view key) const {
  auto found = config_.several(*arguments_, flag, key);
  if (!arguments_->has(flag)) {
    for (auto& path : found) {
      path = config_.resolve(path);
    }
  }
  return found;
}

int answer(Report report, const Settings& settings) {
  report.set_by_change = settings.config().set_by_change();
  apply_acceptances(report.findings, settings.options().acceptances);
  settings.print(report, report::write_report_json, report::report_text, report::report_markdown);
  warn_of_unused_acceptances(settings.typed().acceptances, report.findings);
  return exit_status(report.verdict(), settings.fail_on());
}

}  // namespace belay::cli
