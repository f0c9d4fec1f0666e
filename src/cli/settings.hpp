#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/config.hpp"
#include "cli/verb.hpp"
#include "dbclient/probe_client.hpp"
#include "document/write.hpp"
#include "report/markdown.hpp"
#include "report/view.hpp"
#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "source/source.hpp"
#include "system/files.hpp"

namespace belay::cli {

enum class Format { text, json, markdown };
enum class Side { only, from, to };

// The shared flags (cli/flags.hpp), with defaults from belay.yaml. The constructor validates them all, so a mistake is
// reported before any work is done.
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

  // Prints the value in the chosen format. `json` gives a Node, or streams to the sink that is its second argument.
  // `markdown` may take the view, as `text` does.
  void print(const auto& value, const auto& json, const auto& text, const auto& markdown) const {
    if (format_ == Format::text) {
      system::write_standard_output(text(value, view()));
    } else if (format_ == Format::markdown) {
      if constexpr (requires { markdown(value); }) {
        system::write_standard_output(markdown(value));
      } else {
        system::write_standard_output(markdown(value, view()));
      }
    } else if constexpr (requires { json(value); }) {
      system::write_standard_output(to_pretty_json(json(value)));
    } else {
      json(value, system::write_standard_output);
    }
  }

  // The same for a value whose Markdown view is its text view in a fenced block.
  void print(const auto& value, const auto& json, const auto& text) const {
    print(value, json, text, [&](const auto&) { return report::markdown::block(text(value, {})); });
  }

  bool dry_run() const { return arguments_->has("--dry-run"); }
  // True with --yes; otherwise asks.
  bool confirm(std::string_view question) const;

  // With --base.
  const std::optional<source::PullRequest>& pull_request() const { return pull_request_; }
  const Config& config() const { return config_; }

private:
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
