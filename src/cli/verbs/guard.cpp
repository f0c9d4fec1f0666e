#include "guard/guard.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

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
  std::ranges::for_each(guard.notes, tell);
  return 0;
}

int run_guard_helm(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const std::filesystem::path chart = *arguments.value("CHART");
  return deliver_guard(guard::render_guard(chart, settings.source_options(), guard_judging(settings)), arguments,
                       arguments.has("--out") ? "" : system::file_inside(chart, guard::render_guard_file));
}

// A chart that is given no release name or namespace is rendered under made-up ones.
bool has_made_up_names(const source::Source& source, const source::SourceOptions& options) {
  return std::ranges::any_of(source.charts, [&](const auto& chart) {
    return chart->revision() == 0 && !chart->values_field() && (options.release.empty() || options.ns.empty());
  });
}

int run_guard_policy(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const auto& exempt = arguments.all("--exempt");
  guard::PolicyOptions policy{arguments.has("--warn"), {exempt.begin(), exempt.end()}};
  auto judging = guard_judging(settings);
  if (!arguments.has("SOURCE")) {
    return deliver_guard(guard::policy_guard({}, policy, judging), arguments);
  }
  const auto input = open_with_stores(std::nullopt, *arguments.value("SOURCE"), settings, SwitchOn::always);
  std::vector states{&input.to.state};
  for (const auto& store : input.optional.stores) {
    states.push_back(store.to.state.get());
  }
  for (const auto& part : input.optional.unrendered) {
    tell("Not covered: " + part.reason);
  }
  judging.profiles = input.to.state.profiles();
  policy.exempts_operators = !has_made_up_names(input.to.source, settings.source_options());
  return deliver_guard(guard::policy_guard(states, policy, judging), arguments);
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

// As `kubectl taint` writes a taint. With no value it tolerates any, and with no effect all three.
Node parse_toleration(const std::string& text) {
  static const RE2 form(R"(([\w./-]+)(?:=([\w.-]+))?(?::(NoSchedule|PreferNoSchedule|NoExecute))?)");
  std::string key;
  std::string value;
  std::string effect;
  if (!RE2::FullMatch(text, form, &key, &value, &effect)) {
    throw Error(
        "--toleration takes KEY[=VALUE][:EFFECT], where EFFECT is NoSchedule, PreferNoSchedule or NoExecute; "
        "got '{}'",
        printable(text));
  }
  auto toleration = Node::map({{"key", key}, {"operator", value.empty() ? "Exists" : "Equal"}});
  if (!value.empty()) {
    toleration = toleration.with("value", value);
  }
  return effect.empty() ? toleration : toleration.with("effect", effect);
}

Node hook_pod_fields(const Arguments& arguments) {
  auto pod = Node::map();
  const auto add_item = [&](std::string_view list, const Node& item) {
    pod = with_value(pod, Path().key(list).index(pod[list].items().size()), item);
  };
  for (const auto& name : arguments.all("--pull-secret")) {
    if (!RE2::FullMatch(name, "[a-z0-9]([-.a-z0-9]*[a-z0-9])?")) {
      throw Error("--pull-secret takes the name of a Secret; got '{}'", printable(name));
    }
    add_item("imagePullSecrets", Node::map({{"name", name}}));
  }
  for (const auto& text : arguments.all("--toleration")) {
    add_item("tolerations", parse_toleration(text));
  }
  for (const auto& text : arguments.all("--node-selector")) {
    std::string label;
    std::string value;
    if (!RE2::FullMatch(text, R"(([\w./-]+)=([\w.-]*))", &label, &value)) {
      throw Error("--node-selector takes LABEL=VALUE; got '{}'", printable(text));
    }
    pod = with_value(pod, Path().key("nodeSelector").key(label), value);
  }
  return pod;
}

int run_guard_job(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const guard::HookOptions hook{arguments.value("--image").value_or("belay:" BELAY_VERSION),
                                hook_flags(arguments, settings), hook_pod_fields(arguments)};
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
  const int status = answer(report, settings);
  if (status != 0 && !arguments.has("--warn")) {
    tell(
        "To go ahead all the same, add the rule to the chart's value datastoreGuard.accept. For plain manifests, write "
        "the hook again with --accept RULE.");
  }
  return status;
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
    {{{"--image", "IMAGE", "The Job's image (default belay:" BELAY_VERSION ")"},
      {"--pull-secret", "NAME", "A Secret to pull that image with", "", true},
      {"--toleration", "KEY[=VALUE][:EFFECT]", "A taint that the Job's pod tolerates", "", true},
      {"--node-selector", "LABEL=VALUE", "A label that its node must have", "", true}},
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
