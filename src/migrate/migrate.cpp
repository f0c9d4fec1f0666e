#include "migrate/migrate.hpp"

#include <algorithm>

#include "migrate/task.hpp"

namespace belay::migrate {
namespace {

constexpr int most_starts = 3;

bool has_state(const Migration& migration, MigrationResult::State state) {
  return std::ranges::count(migration.outcomes, state, &MigrationResult::state) > 0;
}

// Takes a step with every task that is still open. A failure ends that task alone.
template <typename Step>
void with_each(std::vector<Task>& tasks, Step step) {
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

int Migration::exit_status() const {
  if (has_state(*this, MigrationResult::State::refused)) {
    return 4;
  }
  return has_state(*this, MigrationResult::State::failed) ? 1 : 0;
}

Migration run(kube::Client& client, std::span<const std::string> crds, const Options& options) {
  std::vector<Task> tasks;
  for (const std::string& crd : crds) {
    tasks.emplace_back(client, crd, options);
  }
  const auto is_refused = [](const Task& task) { return task.outcome().state == MigrationResult::State::refused; };
  Migration migration;
  // A task whose CRD changed under it stays open, and goes through every step again.
  for (int start = 1; start <= most_starts && std::ranges::any_of(tasks, &Task::is_open); ++start) {
    auto backup = options.backup.empty() || options.dry_run ? nullptr : std::make_unique<Backup>(options.backup);
    with_each(tasks, [](Task& task) { task.prepare(); });
    if (!backup && !options.dry_run && !options.webhook_backup.empty() &&
        std::ranges::any_of(tasks, &Task::rewrites_through_webhook)) {
      backup = std::make_unique<Backup>(options.webhook_backup);
    }
    with_each(tasks, [](Task& task) { task.settle(); });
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
  std::ranges::transform(tasks, std::back_inserter(migration.outcomes), &Task::outcome);
  return migration;
}

}  // namespace belay::migrate
