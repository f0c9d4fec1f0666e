#include "report/apply.hpp"

#include "apply/runner.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "cli/verbs/wait.hpp"
#include "report/migration.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::cli {
namespace {

void migrate_for_rung(kube::Client& client, const std::string& backup, std::span<const std::string> crds) {
  const auto migration = migrate_with_progress(client, crds, {.webhook_backup = backup});
  if (!migration.backup.empty()) {
    tell(fmt::format("  the objects were first saved in {}", migration.backup));
  }
  if (migration.exit_status() != 0) {
    throw Error("the stored objects were not migrated:\n{}", trim(report::migration_text(migration, {})));
  }
}

void warn_of_helm_context(const kube::Config& cluster) {
  if (const auto context = system::environment_variable("HELM_KUBECONTEXT");
      !context.empty() && context != cluster.context) {
    tell(fmt::format("HELM_KUBECONTEXT is not used: belay and helm both work on {}. --context picks another.",
                     cluster.server));
  }
}

int run_apply(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();

  apply::ApplyOptions options{.source = with_profiles(load_profiles(settings), settings.source_options()),
                              .wait = wait_options_from(arguments),
                              .facts = settings.options().facts,
                              .databases = settings.databases(),
                              .dry_run = settings.dry_run(),
                              .allows_unsettled = arguments.has("--allow-unsettled"),
                              .skips_backup_check = arguments.has("--no-backup"),
                              .keeps_crds = arguments.has("--keep-crds"),
                              .canary = arguments.value("--canary").value_or(""),
                              .batch = static_cast<std::size_t>(arguments.number("--batch", 1).value_or(1)),
                              .selector = arguments.value("--selector").value_or("")};
  options.backup_age = arguments.time("--backup-age").value_or(options.backup_age);
  if (arguments.has("--selector") && trim(options.selector).empty()) {
    throw Error("--selector takes labels such as tier=test, and was given none");
  }
  const auto ladder = apply::read_ladder(*arguments.value("DIR"), *options.source.profiles);
  options.source = source::resolve_cluster(std::move(options.source));
  kube::Client client(source::target_of(options.source));
  warn_of_helm_context(client.config());
  options.confirm = [&](std::size_t first) {
    system::write_standard_error(report::saved_ladder_text(ladder.plan, first, {}));
    return options.dry_run || settings.confirm(fmt::format("Apply it on {}?", client.config().server));
  };
  // --yes confirms the run. It does not confirm a fact or a backup.
  options.ask = [&](const std::string& question) { return !arguments.has("--yes") && ask_yes_or_no(question); };
  options.announce = [&](std::size_t number) {
    tell(fmt::format("Rung {} of {}: {}", number, ladder.size(), ladder.rung(number).title));
  };
  options.say = [](const std::string& message) { tell("  " + message); };
  options.migrate =
      std::bind_front(migrate_for_rung, std::ref(client),
                      options.skips_backup_check ? "" : (ladder.folder / migrate::default_backup).string());
  return answer_with_result(apply::apply(client, ladder, options), settings);
}

std::vector<Flag> fact_flags() {
  return filtered(judging_flags(), [](const Flag& flag) { return flag.name == "--fact" || flag.name == "--probe"; });
}

}  // namespace

const Verb apply_verb{
    "apply",
    "Apply a saved ladder to a cluster",
    {{"DIR", "A ladder that 'belay plan --out DIR' saved"}},
    {writing_flags(),
     gate_flags(),
     {{"--allow-unsettled", "", "Start a rung even if its datastores are not healthy"},
      {"--no-backup", "", "Apply a one-way rung without a recent backup"},
      {"--keep-crds", "", "Move an operator though the plan lacks the CRDs of its new release"},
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
};

}  // namespace belay::cli
