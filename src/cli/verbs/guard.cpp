#include "guard/guard.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "guard/live.hpp"
#include "source/cluster/cluster.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

guard::Judging guard_judging(const Settings& settings) {
  return {load_profiles(settings), settings.options(), settings.fail_on() != Verdict::blocked};
}

std::vector<Flag> guard_file_flags() {
  return {{"--out", "FILE", "Write it there; - is standard output"},
          {"--check", "", "Write nothing, and exit 4 unless the file is what would be written now"}};
}

int check_guard_file(const guard::Guard& guard, const std::string& file) {
  if (file == "-") {
    throw Error("--check needs the file to compare with: give it with --out");
  }
  std::error_code ignored;
  const bool exists = std::filesystem::exists(file, ignored);
  if (exists && replace_all(system::read_file(file), "\r\n", "\n") == guard.text) {
    tell(fmt::format("{} is up to date", file));
    return 0;
  }
  tell(fmt::format("{} is {}: run the same command without --check", file, exists ? "stale" : "missing"));
  return exit_status(Verdict::blocked);
}

int deliver_guard(const guard::Guard& guard, const Arguments& arguments, const std::filesystem::path& usual = "-") {
  const auto file = arguments.value("--out").value_or(usual.lexically_normal());
  if (arguments.has("--check")) {
    return check_guard_file(guard, file);
  }
  if (file == "-") {
    system::write_standard_output(guard.text);
  } else {
    system::write_file(file, guard.text);
  }
  tell(fmt::format("{} guards:\n  {}\nIt does not check:\n  {}", file == "-" ? "This" : file,
                   join(guard.covered, "\n  "), join(guard.unchecked, "\n  ")));
  return 0;
}

int run_guard_helm(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const std::filesystem::path chart = *arguments.value("CHART");
  return deliver_guard(guard::render_guard(chart, settings.source_options(), guard_judging(settings)), arguments,
                       arguments.has("--out") ? "" : system::file_inside(chart, guard::render_guard_file));
}

int run_guard_policy(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();

  const guard::PolicyOptions policy{arguments.has("--warn"), arguments.all("--exempt")};
  auto judging = guard_judging(settings);
  const auto source = arguments.value("SOURCE");
  const auto* state = source ? &open_input(*source, settings).state : nullptr;
  if (state) {
    judging.profiles = state->profiles();
  }
  return deliver_guard(guard::policy_guard(state, policy, judging), arguments);
}

// The pod has no belay.yaml, so what that says is passed on too.
std::vector<std::string> hook_flags(const Arguments& arguments, const Settings& settings) {
  const auto& options = settings.options();
  std::vector flags{fmt::format("--max-lag={}", options.max_lag),
                    fmt::format("--fail-on={}", name_of(settings.fail_on()))};
  if (arguments.has("--warn")) {
    flags.emplace_back("--warn");
  }
  if (const auto url = arguments.value("--pushgateway")) {
    flags.push_back("--pushgateway=" + *url);
  }
  if (options.kube_version) {
    flags.push_back("--kube-version=" + options.kube_version->text());
  }
  for (const auto& [datastore, name, value] : options.facts) {
    flags.push_back(fmt::format("--fact={}{}{}={}", datastore, datastore.empty() ? "" : ":", name, value));
  }
  for (const auto& [rule, object, change] : options.acceptances) {
    if (change.empty()) {
      flags.push_back(fmt::format("--accept={}{}{}", rule, object.empty() ? "" : ":", object));
    }
  }
  return flags;
}

int run_guard_job(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const guard::HookOptions hook{arguments.value("--image").value_or("belay:" BELAY_VERSION),
                                hook_flags(arguments, settings)};
  const std::filesystem::path source = *arguments.value("SOURCE");
  if (std::error_code ignored; std::filesystem::is_regular_file(source / "Chart.yaml", ignored)) {
    return deliver_guard(guard::hook_guard(source, settings.source_options(), hook, load_profiles(settings)), arguments,
                         arguments.has("--out") ? "" : system::file_inside(source, guard::hook_guard_file));
  }
  return deliver_guard(guard::hook_guard(open_input(source.native(), settings).state, hook), arguments);
}

void warn_on_error(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    tell(error.what());
  }
}

int judge_live(const Arguments& arguments, const Settings& settings) {
  const auto incoming = guard::read_incoming(arguments.value("--incoming").value_or(""));
  kube::Client client(source::target_of(settings.source_options()));
  const auto report = guard::judge_incoming(client, incoming, guard_judging(settings));
  warn_on_error([&] { guard::record_events(client, report); });
  system::write_standard_error(guard::metrics_of(report));
  if (const auto url = arguments.value("--pushgateway")) {
    warn_on_error([&] { guard::push_metrics(*url, client.ns(), guard::metrics_of(report)); });
  }
  return answer(report, settings);
}

int run_guard_live(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  if (!arguments.has("--warn")) {
    return judge_live(arguments, settings);
  }
  warn_on_error([&] { judge_live(arguments, settings); });
  return 0;
}

std::vector<Flag> hook_mode_flags() {
  return {{"--warn", "", "Report an unsafe upgrade, but let it go ahead"},
          {"--pushgateway", "URL", "Push the metric belay_guard_findings there"}};
}

}  // namespace

const Verb guard_helm_verb{
    "guard helm",
    "Write a template that fails a chart's render on versions that do not go together",
    {{"CHART", "The directory of the chart that bundles the datastore"}},
    {guard_file_flags(), judging_flags(), source_flags()},
    {"belay guard helm ./chart", "belay guard helm ./chart --allow-registry mirror.example.org --check"},
    run_guard_helm,
};

const Verb guard_policy_verb{
    "guard policy",
    "Write admission policies that refuse a skipped minor or a downgrade",
    {{"SOURCE", "Cover only the operators in this source", Operand::Count::optional}},
    {{{"--warn", "", "Warn and audit instead of denying"}, {"--exempt", "USER", "Never refuse this user", "", true}},
     guard_file_flags(),
     judging_flags(),
     source_flags(),
     cluster_flags()},
    {"belay guard policy | kubectl apply -f -", "belay guard policy cluster:db --warn --out policy.yaml"},
    run_guard_policy,
};

const Verb guard_job_verb{
    "guard job",
    "Write a hook that compares the live cluster with the incoming versions",
    {{"SOURCE", "A chart's directory, which gets the hook as a template, or the manifests to be applied"}},
    {{{"--image", "IMAGE", "The Job's image (default belay:" BELAY_VERSION ")"}},
     hook_mode_flags(),
     guard_file_flags(),
     judging_flags(),
     source_flags()},
    {"belay guard job ./chart --image mirror.example.org/belay:" BELAY_VERSION,
     "belay guard job deploy -n db --warn --out deploy/guard.yaml"},
    run_guard_job,
};

const Verb guard_live_verb{
    "guard live",
    "Compare the cluster with incoming versions (used by guard job)",
    {},
    {{{"--incoming", "JSON", "The incoming versions, as guard job writes them"}},
     hook_mode_flags(),
     output_flags(),
     judging_flags(),
     cluster_flags()},
    {"belay guard live --incoming \"$(cat incoming.json)\""},
    run_guard_live,
};

}  // namespace belay::cli
