#include "cli/verbs/wait.hpp"

#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "report/apply.hpp"

namespace belay::cli {
namespace {

int run_wait(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto wait = wait_options_from(arguments);
  const auto folder = arguments.value("DIR");
  const auto rung = arguments.number("--rung", 1);
  if (folder.has_value() != rung.has_value()) {
    throw Error("DIR and --rung go together; with neither, belay wait waits for the datastores of a namespace");
  }
  const auto options = with_profiles(load_profiles(settings), settings.source_options());
  const auto ladder = folder ? std::optional(apply::read_ladder(*folder, *options.profiles)) : std::nullopt;
  kube::Client client(source::target_of(options));
  if (!ladder) {
    return answer_with_result(apply::wait_for_namespace(client, options, wait), settings);
  }
  return answer_with_result(apply::wait_for_rung(client, *ladder, static_cast<std::size_t>(*rung), options, wait),
                            settings);
}

}  // namespace

std::vector<Flag> gate_flags() {
  return {{"--timeout", "TIME", "How long one gate may take (default 30m)"},
          {"--quiet-period", "TIME", "How long all must stay settled before a gate opens (default 30s)"}};
}

apply::WaitOptions wait_options_from(const Arguments& arguments) {
  apply::WaitOptions wait;
  wait.quiet = arguments.time("--quiet-period").value_or(wait.quiet);
  wait.timeout = arguments.time("--timeout").value_or(wait.timeout);
  wait.on_status = [last = std::string()](const apply::HealthStatus& status, apply::Duration elapsed) mutable {
    const auto line = report::health_line(status);
    // A log gets a line only when something has changed.
    if (std::exchange(last, line) != line || redraws_status()) {
      show_status(fmt::format("  {:>4} s  {}", elapsed.count() / 1000, line));
    }
  };
  return wait;
}

int answer_with_result(const apply::ApplyResult& result, const Settings& settings) {
  clear_status();
  settings.print(result, report::write_apply_result_json, report::apply_result_text);
  return result.exit_status();
}

const Verb wait_verb{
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
};

}  // namespace belay::cli
