#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/config.hpp"
#include "cli/verb.hpp"
#include "dbclient/probe_client.hpp"
#include "report/view.hpp"
#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "source/source.hpp"

namespace belay::cli {

enum class Format { text, json, markdown };
enum class Side { only, from, to };

// What the shared flags (cli/flags.hpp) say, with belay.yaml for those that are not given. Making one checks them all,
// so a slip is reported before any work is done.
class Settings {
public:
  // The arguments must outlive it.
  explicit Settings(const Arguments& arguments);
  // Logs in to each database that --probe names, and adds its facts to the options.
  Settings query_databases() &&;

  Format format() const { return format_; }
  report::View view() const;
  Verdict fail_on() const { return fail_on_; }
  const Options& options() const { return options_; }
  // The facts and acceptances of the command line alone. Those of belay.yaml may be meant for other sources.
  const Options& typed() const { return typed_; }
  // Those that --probe names.
  const std::vector<dbclient::Database>& databases() const { return databases_; }
  source::SourceOptions source_options(Side side = Side::only) const;
  std::vector<std::string> profile_folders() const { return paths("--profiles", "profiles"); }

  bool dry_run() const { return arguments_->has("--dry-run"); }
  // True with --yes; otherwise asks.
  bool confirm(std::string_view question) const;

  // With --base.
  const std::optional<source::PullRequest>& pull_request() const { return pull_request_; }
  const Config& config() const { return config_; }
  // A verb's own part of belay.yaml, or null.
  const Node& section(std::string_view name) const { return config_[name]; }

private:
  template <typename Parse>
  auto parsed(std::string_view flag, std::string_view expected, Parse parse) const -> decltype(parse(""));
  std::string single(std::string_view flag, std::string_view key) const;
  std::vector<std::string> several(std::string_view flag, std::string_view key) const;
  std::vector<std::string> paths(std::string_view flag, std::string_view key) const;

  const Arguments* arguments_;
  std::optional<source::PullRequest> pull_request_;
  Config config_;
  bool is_offline_ = false;
  Format format_ = Format::text;
  Verdict fail_on_ = Verdict::disruptive;
  Options options_;
  Options typed_;
  std::vector<dbclient::Database> databases_;
};

// Applies the acceptances, prints the report in the chosen format, and gives the exit status.
int answer(Report report, const Settings& settings);

}  // namespace belay::cli
