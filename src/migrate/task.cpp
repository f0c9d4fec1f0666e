#include "migrate/task.hpp"

#include <thread>

#include "base/text.hpp"
#include "kube/lease.hpp"
#include "migrate/object_scan.hpp"
#include "migrate/ownership.hpp"
#include "migrate/pass.hpp"
#include "migrate/preflight.hpp"
#include "system/files.hpp"

namespace belay::migrate {
namespace {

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

// Every write has a precondition, so a second runner only wastes effort, and a user who may not take a Lease goes on.
std::unique_ptr<kube::Lease> take_lease(const kube::Client& client, std::string_view crd) {
  try {
    return std::make_unique<kube::Lease>(client, lease_namespace, lease_name(crd));
  } catch (const kube::ApiError& error) {
    if (!error.is_denial()) {
      throw;
    }
    system::write_standard_error(fmt::format("belay: going on without a Lease: {}\n", printable(error.what())));
    return nullptr;
  }
}

}  // namespace

std::string lease_name(std::string_view crd) {
  const std::string name = fmt::format("belay-migrate.{}", crd).substr(0, 253);
  return name.substr(0, name.find_last_not_of(".-") + 1);
}

Task::Task(kube::Client& client, std::string crd, const Options& options)
    : client_(&client), options_(&options), outcome_{.crd = std::move(crd)} {}

void Task::fail(std::string_view message) {
  outcome_.state = MigrationResult::State::failed;
  outcome_.reason = explained(message);
}

void Task::prepare() {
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
  check_access(*client_, migrated, *options_);
}

void Task::settle() const {
  if (kube::Clock::now() < settled_) {
    options_->on_progress({outcome_.crd, "letting the servers settle"});
    std::this_thread::sleep_until(settled_);
  }
  await_storage_version(*client_, *subject_);
}

void Task::inspect(Backup* backup) {
  outcome_.losses = find_losses(*client_, *subject_, *options_, backup);
  if (outcome_.losses.count > 0 && !options_->allow_loss) {
    outcome_.state = MigrationResult::State::refused;
    outcome_.reason = fmt::format(
        "the rewrite would drop fields that {0} does not keep\nAdd them to the schema of {0}, or convert them with a "
        "webhook. To let them go, run with --allow-loss and --backup FILE.",
        outcome_.storage_version);
  } else if (backup) {
    visit_each(*client_, *subject_, *options_, {.stage = "backing up", .metadata_only = false},
               std::bind_front(&Backup::add, backup));
  }
}

bool Task::execute() {
  const auto lease = options_->dry_run ? nullptr : take_lease(*client_, outcome_.crd);
  const auto check_footing = [&] {
    if (lease) {
      lease->check();
    }
    unchanged_definition();
  };
  try {
    make_passes(check_footing);
    if (const auto& failures = outcome_.failures; failures.count > 0) {
      check_footing();
      throw Error("{} {} be rewritten, so storedVersions stays as it is{}", count_of(failures.count, "object"),
                  options_->dry_run ? "would not" : "could not",
                  explained(failures.examples.front().message).substr(failures.examples.front().message.size()));
    }
    if (!options_->dry_run) {
      check_footing();
      trim();
    }
  } catch (const CrdChanged&) {
    return false;
  }
  outcome_.state = options_->dry_run ? MigrationResult::State::would_migrate : MigrationResult::State::migrated;
  return true;
}

// A pass that finds nothing stale is the only evidence that the API offers. One write that changed something else as
// well is no evidence either way, so the first pass stands alone only if it wrote nothing.
void Task::make_passes(const std::function<void()>& before_page) {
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
      "write "
      "an old version, as during an upgrade of the control plane. Run it again later.",
      most_passes);
}

void Task::trim() {
  const Node status = Node::map({{"status", Node::map({{"storedVersions", Node::list({outcome_.storage_version})}})}});
  for (int tries = 1; !subject_->is_trimmed(); ++tries) {
    try {
      client_->patch(unchanged_definition(), status, {.subresource = "status"});
      return;
    } catch (const kube::ApiError& error) {
      if (!error.is_conflict() || tries == 5) {
        throw;
      }
    }
  }
}

Object Task::unchanged_definition() {
  Object definition = read_definition(*client_, outcome_.crd);
  if (!subject_->is_still(definition)) {
    throw CrdChanged();
  }
  return definition;
}

}  // namespace belay::migrate
