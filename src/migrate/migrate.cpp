#include "migrate/migrate.hpp"

#include <algorithm>
#include <thread>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "kube/lease.hpp"
#include "migrate/object_scan.hpp"
#include "migrate/ownership.hpp"
#include "migrate/pass.hpp"
#include "migrate/preflight.hpp"
#include "system/files.hpp"

namespace belay::migrate {
namespace {

constexpr int most_starts = 3;
constexpr int most_passes = 5;

struct CrdChanged : std::exception {};

// Calls `visit` for each object, and gives their number.
std::size_t visit_each(kube::Client& client, const MigratedCrd& migrated, const Options& options, ObjectScan scan,
                       const std::function<void(const Object&)>& visit) {
  scan.resource = migrated.resource;
  scan.request = [&](const Object& object) {
    visit(object);
    return std::nullopt;
  };
  return run_scan(scan, client, migrated, options);
}

// Its namespace is fixed, so that all runners find it.
// Every write has a precondition, so a second runner only wastes effort, and a user who may not take a Lease goes on.
std::unique_ptr<kube::Lease> take_lease(const kube::Client& client, std::string_view crd) {
  try {
    return std::make_unique<kube::Lease>(client, "default", lease_name(crd));
  } catch (const kube::ApiError& error) {
    if (!error.is_denial()) {
      throw;
    }
    system::write_standard_error(fmt::format("belay: going on without a Lease: {}\n", printable(error.what())));
    return nullptr;
  }
}

// The migration of one CRD, in steps that several can take together. A step that fails throws an Error.
class Task {
public:
  Task(kube::Client& client, std::string crd, const Options& options)
      : client_(&client), options_(&options), outcome_{.crd = std::move(crd)} {}

  // Reads the CRD, checks access, and waits for discovery to show the storage version.
  void prepare() {
    const MigratedCrd& migrated = subject_.emplace(read_definition(*client_, outcome_.crd));
    outcome_ = {.crd = outcome_.crd,
                .storage_version = std::string(migrated.crd.storage_version()),
                .stored_versions = migrated.stored};
    if (!rewrites()) {
      // Another migrator may have trimmed storedVersions and left managedFields behind.
      bool has_stale_owners = false;
      outcome_.objects = visit_each(*client_, migrated, *options_, {.stage = "reading"}, [&](const Object& object) {
        has_stale_owners = has_stale_owners || repair_ownership(migrated, object["metadata"]["managedFields"]);
      });
      if (!has_stale_owners) {
        outcome_.state = MigrationResult::State::up_to_date;
        subject_.reset();
        return;
      }
    }
    await_storage_version(*client_, migrated);
    settled_ = kube::Clock::now() + options_->settle;
    check_permissions(*client_, migrated, *options_);
    check_patch(*client_, migrated, *options_);
  }

  // Waits until every server has had time to take up the CRD as it was read.
  void settle() const {
    if (kube::Clock::now() < settled_) {
      options_->on_progress({outcome_.crd, "letting the servers settle"});
      std::this_thread::sleep_until(settled_);
    }
    await_storage_version(*client_, *subject_);
  }

  // Refuses the migration if it would drop fields, and fills the backup if there is one.
  void inspect(Backup* backup) {
    outcome_.losses = find_losses(*client_, *subject_, *options_, backup);
    if (outcome_.losses.count > 0 && !options_->allow_loss) {
      outcome_.state = MigrationResult::State::refused;
      if (subject_->crd.converts_as_is() || options_->has_backup()) {
        outcome_.reason = fmt::format(
            "the rewrite would drop fields that {0} does not keep\nAdd them to the schema of {0}, or convert them with "
            "a webhook. To let them go, run with --allow-loss and --backup FILE.",
            outcome_.storage_version);
      } else {
        outcome_.reason =
            "the webhook would drop or change fields, and there is no backup\nFix the webhook, or run belay migrate "
            "yourself with --backup FILE. That accepts changed values, and --allow-loss accepts dropped ones too.";
      }
    } else if (backup) {
      visit_each(*client_, *subject_, *options_, {.stage = "backing up", .metadata_only = false},
                 std::bind_front(&Backup::add, backup));
    }
  }

  // Rewrites, checks and trims storedVersions. False if the CRD changed meanwhile, so that it must start again.
  bool execute() {
    const auto lease = options_->dry_run ? nullptr : take_lease(*client_, outcome_.crd);
    const auto require_lease_and_crd = [&] {
      if (lease) {
        lease->check();
      }
      unchanged_definition();
    };
    try {
      make_passes(require_lease_and_crd);
      if (const auto& failures = outcome_.failures; failures.count > 0) {
        require_lease_and_crd();
        throw Error("{} {} be rewritten, so storedVersions stays as it is{}", count_of(failures.count, "object"),
                    options_->dry_run ? "would not" : "could not", advice_on(failures.examples.front().message));
      }
      if (!options_->dry_run) {
        require_lease_and_crd();
        trim();
      }
    } catch (const CrdChanged&) {
      return false;
    }
    outcome_.state = options_->dry_run ? MigrationResult::State::would_migrate : MigrationResult::State::migrated;
    return true;
  }

  void fail(std::string_view message) {
    outcome_.state = MigrationResult::State::failed;
    outcome_.reason = fmt::format("{}{}", message, advice_on(message));
  }

  // Whether it is still running.
  bool is_open() const { return outcome_.state == MigrationResult::State::not_started; }
  // After `prepare`: whether a webhook will convert its objects, which may change them for good.
  bool rewrites_through_webhook() const { return is_open() && rewrites() && !subject_->crd.converts_as_is(); }
  const MigrationResult& outcome() const { return outcome_; }

private:
  bool rewrites() const { return options_->force || !subject_->is_trimmed(); }

  // A pass that finds nothing stale is the only evidence that the API offers. One write that changed something else as
  // well is no evidence either way, so the first pass stands alone only if it wrote nothing.
  void make_passes(const std::function<void()>& before_page) {
    for (int number = 1; number <= most_passes; ++number) {
      const auto started = kube::Clock::now();
      auto client = client_->reconnected();
      const Pass pass = make_pass(client, *subject_, *options_, rewrites() ? Reach::every_object : Reach::stale_owners,
                                  number == 1 ? "rewriting" : "checking", before_page);
      outcome_.pass_seconds.push_back(std::chrono::duration<double>(kube::Clock::now() - started).count());
      outcome_.objects = pass.objects;
      outcome_.rewritten = std::max(outcome_.rewritten, pass.written);
      outcome_.repaired = std::max(outcome_.repaired, pass.repaired);
      outcome_.disowned = std::max(outcome_.disowned, pass.disowned);
      outcome_.spec_changed = std::max(outcome_.spec_changed, pass.spec_changed);
      outcome_.unrepaired = pass.unrepaired;
      outcome_.failures = pass.failures;
      if (options_->dry_run || !rewrites() || (number == 1 ? pass.written : pass.stale) == 0) {
        return;
      }
    }
    throw Error(
        "objects were still being stored anew after {} passes, so storedVersions stays as it is\nA server may still "
        "write an old version, as during an upgrade of the control plane. Run it again later.",
        most_passes);
  }

  void trim() {
    if (!subject_->is_trimmed()) {
      const Node status = with_value({}, Path::parse("status.storedVersions"), Node::list({outcome_.storage_version}));
      kube::retry_on_conflict([&] { client_->patch(unchanged_definition(), status, {.subresource = "status"}); });
    }
  }

  Object unchanged_definition() {
    Object definition = read_definition(*client_, outcome_.crd);
    if (!subject_->is_still(definition)) {
      throw CrdChanged();
    }
    return definition;
  }

  kube::Client* client_;
  const Options* options_;
  std::optional<MigratedCrd> subject_;
  kube::Clock::time_point settled_;
  MigrationResult outcome_;
};

// Takes a step with every task that is still open. A failure ends that task alone.
void with_each(std::vector<Task>& tasks, const std::function<void(Task&)>& step) {
  for (Task& task : tasks) {
    try {
      if (task.is_open()) {
        step(task);
      }
    } catch (const Error& error) {
      task.fail(error.what());
    }
  }
}

}  // namespace

std::string lease_name(std::string_view crd) {
  const std::string name = fmt::format("belay-migrate.{}", crd).substr(0, 253);
  return name.substr(0, name.find_last_not_of(".-") + 1);
}

int Migration::exit_status() const {
  if (contains(outcomes, MigrationResult::State::refused, &MigrationResult::state)) {
    return 4;
  }
  return contains(outcomes, MigrationResult::State::failed, &MigrationResult::state) ? 1 : 0;
}

Migration run(kube::Client& client, std::span<const std::string> crds, const Options& options) {
  auto tasks = mapped(crds, [&](const std::string& crd) { return Task(client, crd, options); });
  const auto is_refused = [](const Task& task) { return task.outcome().state == MigrationResult::State::refused; };
  Migration migration;
  // A task whose CRD changed under it stays open, and goes through every step again.
  for (int start = 1; start <= most_starts && std::ranges::any_of(tasks, &Task::is_open); ++start) {
    auto backup = options.backup.empty() || options.dry_run ? nullptr : std::make_unique<Backup>(options.backup);
    with_each(tasks, &Task::prepare);
    if (!backup && !options.dry_run && !options.webhook_backup.empty() &&
        std::ranges::any_of(tasks, &Task::rewrites_through_webhook)) {
      backup = std::make_unique<Backup>(options.webhook_backup);
    }
    with_each(tasks, &Task::settle);
    with_each(tasks, [&](Task& task) { task.inspect(backup.get()); });
    if (std::ranges::any_of(tasks, is_refused)) {
      break;
    }
    if (backup && std::ranges::any_of(tasks, &Task::is_open)) {
      const std::string name = backup->finish();
      if (migration.backup.empty()) {
        migration.backup = name;
      }
    }
    with_each(tasks, [&](Task& task) {
      if (!task.execute() && start == most_starts) {
        task.fail("the CRD keeps changing, so storedVersions stays as it is; run it again once the change is over");
      }
    });
  }
  migration.outcomes = mapped(tasks, &Task::outcome);
  return migration;
}

}  // namespace belay::migrate
