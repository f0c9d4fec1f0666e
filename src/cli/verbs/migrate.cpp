#include "migrate/migrate.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "cli/flags.hpp"
#include "cli/progress.hpp"
#include "cli/settings.hpp"
#include "cli/terminal.hpp"
#include "migrate/job.hpp"
#include "report/migration.hpp"
#include "source/cluster/cluster.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

std::vector<std::string> named_crds(const Arguments& arguments) {
  std::vector<std::string> crds;
  for (const std::string& name : arguments.all("CRD")) {
    migrate::require_crd_name(name);
    add_once(crds, name);
  }
  if (crds.empty() ? !arguments.has("--all") && !arguments.has("--status") : arguments.has("--all")) {
    throw Error("either name the CRDs to migrate or give --all; belay migrate --status lists them");
  }
  for (const auto& [mode, flag] :
       {std::pair{"--status", "--job"}, {"--status", "--backup"}, {"--job", "--backup"}, {"--no-backup", "--backup"}}) {
    if (arguments.has(mode) && arguments.has(flag)) {
      throw Error("{} does not go with {}", flag, mode);
    }
  }
  return crds;
}

std::vector<std::string> present_crds(kube::Client& client, const std::vector<std::string>& crds,
                                      const Arguments& arguments) {
  if (crds.empty()) {
    return migrate::every_crd(client);
  }
  return filtered(crds, [&](const std::string& name) {
    const bool exists = client.get(kube::crd_resource(), "", name).has_value();
    if (!exists && !arguments.has("--ignore-missing")) {
      throw Error("the cluster has no CRD \"{}\"; belay migrate --status lists them", name);
    }
    return exists;
  });
}

migrate::Options migration_options(const Arguments& arguments) {
  migrate::Options options{.dry_run = arguments.has("--dry-run"),
                           .force = arguments.has("--force"),
                           .allow_loss = arguments.has("--allow-loss"),
                           .via_status = arguments.has("--via-status"),
                           .backup = arguments.value("--backup").value_or(""),
                           .webhook_backup = std::string(arguments.has("--no-backup") ? "" : migrate::default_backup),
                           .concurrency = static_cast<std::size_t>(arguments.number("--concurrency", 1).value_or(0))};
  if (arguments.has("--backup") && options.backup.empty()) {
    throw Error("--backup takes the name of a file, and was given an empty one");
  }
  options.settle = std::chrono::seconds(arguments.number("--settle").value_or(options.settle.count()));
  return options;
}

std::string migration_job(std::vector<std::string> crds, const Arguments& arguments, const std::string& ns) {
  migrate::JobOptions job{std::move(crds), ns.empty() ? "default" : ns,
                          arguments.value("--image").value_or("belay:" BELAY_VERSION), arguments.has("--via-status")};
  for (const auto* flag : {"--dry-run", "--force", "--allow-loss", "--via-status"}) {
    if (arguments.has(flag)) {
      job.flags.emplace_back(flag);
    }
  }
  for (const auto* flag : {"--settle", "--concurrency", "--request-timeout"}) {
    if (const auto number = arguments.number(flag)) {
      job.flags.push_back(fmt::format("{}={}", flag, *number));
    }
  }
  job.flags.emplace_back("--no-backup");
  return migrate::job_manifests(job);
}

int run_migrate(const Arguments& arguments) {
  const Settings settings(arguments);
  auto crds = named_crds(arguments);
  const auto options = migration_options(arguments);
  if (arguments.has("--job")) {
    system::write_standard_output(migration_job(std::move(crds), arguments, settings.source_options().ns));
    return 0;
  }
  auto config = kube::load_config(source::target_of(settings.source_options()));
  config.timeout = std::chrono::seconds(arguments.number("--request-timeout", 1).value_or(config.timeout.count()));
  kube::Client client(std::move(config));
  crds = present_crds(client, crds, arguments);

  if (arguments.has("--status")) {
    const auto statuses = mapped(crds, std::bind_front(migrate::read_status, std::ref(client)));
    settings.print(statuses, report::crd_statuses_json, report::crd_statuses_text);
    return std::ranges::all_of(statuses, &std::string::empty, &migrate::CrdStatus::unreadable) ? 0 : 1;
  }
  const auto migration = migrate_with_progress(client, crds, options);
  settings.print(migration, report::migration_json, report::migration_text);
  return migration.exit_status();
}

}  // namespace

const Verb migrate_verb{
    .name = "migrate",
    .summary = "Move the objects of CRDs to their storage versions",
    .operands = {{"CRD", "A CRD's name, such as widgets.example.com", Operand::Count::any}},
    .flags = {{{"--all", "", "Every CRD of the cluster"},
               {"--status", "", "Only show which versions are served, stored and in managedFields"},
               {"--backup", "FILE", "First save the objects here; an earlier backup is never replaced"},
               {"--no-backup", "", "Write no backup under a conversion webhook, and refuse if that changes a value"},
               {"--allow-loss", "", "Go on even if the rewrite drops fields"},
               {"--force", "", "Rewrite even if storedVersions holds the storage version alone"},
               {"--via-status", "", "Write to /status where an admission rule refuses the object"},
               {"--ignore-missing", "", "Skip a named CRD that the cluster lacks"},
               {"--settle", "SECONDS", "How long the servers get to take up the storage version (default 5)"},
               {"--concurrency", "N", "Requests in flight (default 32, or 8 with a conversion webhook)"},
               {"--request-timeout", "SECONDS", "How long one request may take (default 60)"},
               {"--job", "", "Only print a hook Job that does this, with its RBAC"},
               {"--image", "IMAGE", "The Job's image (default belay:" BELAY_VERSION ")"},
               {"--namespace", "NAME", "The Job's namespace; a migration always covers all of them", "-n"}},
              writing_flags(),
              cluster_flags(),
              output_flags()},
    .examples = {"belay migrate --status", "belay migrate widgets.example.com --backup widgets.yaml",
                 "belay migrate widgets.example.com --job -n operators > templates/migrate.yaml"},
    .run = run_migrate};

}  // namespace belay::cli
