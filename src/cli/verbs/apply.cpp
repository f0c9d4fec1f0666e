#include "report/apply.hpp"

#include <unistd.h>

#include "apply/runner.hpp"
#include "base/duration.hpp"
#include "base/text.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "report/markdown.hpp"
#include "report/migration.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

// Shows what a gate waits for on standard error: one line that is redrawn on a terminal, and each change in a log.
class GateLine {
public:
  void show(const apply::HealthStatus& status, apply::Duration elapsed) {
    const auto line = report::health_line(status);
    const auto timed = fmt::format("  {:>4} s  {}", elapsed.count() / 1000, line);
    if (is_terminal_) {
      system::write_standard_error("\r\x1b[K" + report::shorten(timed, output_style().width - 2));
    } else if (std::exchange(last_, line) != line) {
      tell(timed);
    }
  }

  void wipe() const { system::write_standard_error(is_terminal_ ? "\r\x1b[K" : ""); }

  void say(const std::string& message) const {
    wipe();
    tell(message);
  }

private:
  bool is_terminal_ = ::isatty(STDERR_FILENO) == 1;
  std::string last_;
};

// A bare number is seconds.
apply::Duration time_of(const Arguments& arguments, std::string_view flag, apply::Duration usual) {
  const auto text = arguments.value(flag);
  if (!text) {
    return usual;
  }
  const auto nanoseconds = parse_duration_flag(*text);
  if (!nanoseconds) {
    throw Error("{} takes a time such as 30s, 5m or 2h, not '{}'", flag, *text);
  }
  return std::chrono::ceil<apply::Duration>(std::chrono::nanoseconds(*nanoseconds));
}

apply::WaitOptions wait_options_from(const Arguments& arguments, GateLine& line) {
  const apply::WaitOptions usual;
  return {time_of(arguments, "--quiet-period", usual.quiet), time_of(arguments, "--timeout", usual.timeout),
          std::bind_front(&GateLine::show, &line)};
}

source::SourceOptions cluster_options(const Settings& settings) {
  auto options = settings.source_options();
  options.profiles = std::make_shared<const profile::Profiles>(load_profiles(settings));
  return options;
}

int answer_with_outcome(const apply::ApplyResult& result, const Settings& settings, const GateLine& line) {
  line.wipe();
  if (settings.format() == Format::json) {
    report::write_apply_result_json(result, system::write_standard_output);
  } else {
    system::write_standard_output(settings.format() == Format::text
                                      ? report::apply_result_text(result, settings.view())
                                      : report::markdown::block(report::apply_result_text(result, {})));
  }
  return result.exit_status();
}

void migrate_for_rung(kube::Client& client, std::span<const std::string> crds) {
  ProgressBar bar;
  const auto migration = migrate::run(client, crds, {.on_progress = std::bind_front(&ProgressBar::show, &bar)});
  if (migration.exit_status() != 0) {
    throw Error("the stored objects were not migrated:\n{}", trim(report::migration_text(migration, {})));
  }
}

int run_wait(const Arguments& arguments) {
  const Settings settings(arguments);
  GateLine line;
  const auto wait_options = wait_options_from(arguments, line);
  const auto folder = arguments.value("DIR");
  const auto rung = arguments.number("--rung", 1);
  if (folder.has_value() != rung.has_value()) {
    throw Error("DIR and --rung go together; with neither, belay wait waits for the datastores of a namespace");
  }
  const auto options = cluster_options(settings);
  const auto ladder = folder ? std::optional(apply::read_ladder(*folder, *options.profiles)) : std::nullopt;
  kube::Client client(source::target_of(options));
  return answer_with_outcome(
      ladder ? apply::wait_for_rung(client, *ladder, static_cast<std::size_t>(*rung), options, wait_options)
             : apply::wait_for_namespace(client, options, wait_options),
      settings, line);
}

int run_apply(const Arguments& arguments) {
  const Settings settings(arguments);
  GateLine line;
  apply::ApplyOptions options{.source = cluster_options(settings),
                              .wait = wait_options_from(arguments, line),
                              .facts = settings.options().facts,
                              .databases = settings.databases(),
                              .dry_run = settings.dry_run(),
                              .allows_unsettled = arguments.has("--allow-unsettled"),
                              .skips_backup_check = arguments.has("--no-backup"),
                              .canary = arguments.value("--canary").value_or(""),
                              .batch = static_cast<std::size_t>(arguments.number("--batch", 1).value_or(1)),
                              .selector = arguments.value("--selector").value_or("")};
  options.backup_age = time_of(arguments, "--backup-age", options.backup_age);
  if (arguments.has("--selector") && trim(options.selector).empty()) {
    throw Error("--selector takes labels such as tier=test, and was given none");
  }
  const auto ladder = apply::read_ladder(*arguments.value("DIR"), *options.source.profiles);
  kube::Client client(source::target_of(options.source));
  options.confirm = [&](std::size_t first) {
    system::write_standard_error(report::saved_ladder_text(ladder.plan, first, {}));
    return options.dry_run || settings.confirm(fmt::format("Climb it on {}?", client.config().server));
  };
  // --yes gives leave to climb. It does not vouch for a fact or a backup.
  options.ask = [&](const std::string& question) {
    line.wipe();
    return !arguments.has("--yes") && ask_yes_or_no(question);
  };
  options.announce = [&](std::size_t number) {
    line.say(fmt::format("Rung {} of {}: {}", number, ladder.size(), ladder.rung(number).title));
  };
  options.say = [&](const std::string& message) { line.say("  " + message); };
  options.migrate = std::bind_front(migrate_for_rung, std::ref(client));
  return answer_with_outcome(apply::apply(client, ladder, options), settings, line);
}

std::vector<Flag> gate_flags() {
  return {{"--timeout", "TIME", "How long one gate may take (default 30m)"},
          {"--quiet-period", "TIME", "How long all must stay settled before a gate opens (default 30s)"}};
}

std::vector<Flag> fact_flags() {
  auto flags = judging_flags();
  std::erase_if(flags, [](const Flag& flag) { return flag.name != "--fact" && flag.name != "--probe"; });
  return flags;
}

const Registration wait_verb{{
    "wait",
    "Block until datastores, or a rung of a ladder, have settled",
    {{"DIR", "A ladder that 'belay plan --out DIR' saved", Operand::Count::optional}},
    {{{"--rung", "N", "The rung that has to land and settle"},
      {"--namespace", "NAME", "Without DIR: whose datastores to wait for", "-n"}},
     gate_flags(),
     cluster_flags(),
     profile_flags(),
     output_flags()},
    {"belay wait -n db", "belay wait ladder --rung 2 --timeout 1h"},
    run_wait,
}};

const Registration apply_verb{{
    "apply",
    "Climb a saved ladder on a cluster",
    {{"DIR", "A ladder that 'belay plan --out DIR' saved"}},
    {writing_flags(),
     gate_flags(),
     {{"--allow-unsettled", "", "Start a rung even if its datastores are not healthy"},
      {"--no-backup", "", "Climb a one-way rung without a recent backup"},
      {"--backup-age", "TIME", "How old a backup may be (default 24h)"},
      {"--canary", "DATASTORE", "The one that goes first and alone (default: the first by name)"},
      {"--batch", "N", "How many datastores move together after the canary (default 1)"},
      {"--selector", "LABELS", "Move only these datastores, and pause where others would have to follow", "-l"}},
     fact_flags(),
     cluster_flags(),
     profile_flags(),
     output_flags()},
    {"belay apply ladder", "belay apply ladder --yes --canary db/staging --batch 5",
     "belay apply ladder --probe env:MONGODB_URI"},
    run_apply,
}};

}  // namespace
}  // namespace belay::cli
