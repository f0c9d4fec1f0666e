#pragma once

#include <chrono>
#include <functional>
#include <span>
#include <string>
#include <vector>

// Moves the objects of CRDs to their storage versions, so that the older versions can be removed (docs/migrate.md).
namespace belay::kube {
class Client;
}

namespace belay::migrate {

struct Progress {
  std::string_view crd;
  std::string_view stage;  // "rewriting"
  std::size_t done = 0;
  std::size_t total = 0;  // as far as it is known yet
};

inline constexpr std::string_view default_backup = "belay-migrate-backup.yaml";

struct Options {
  bool dry_run = false;
  bool force = false;       // rewrite even if storedVersions says that there is no need
  bool allow_loss = false;  // even if that drops fields
  bool via_status = false;  // write to /status, which admission rules seldom cover
  std::string backup;
  std::string webhook_backup;  // without `backup`: where to save the objects that a webhook converts, if anywhere
  std::chrono::seconds settle{5};
  std::size_t concurrency = 0;  // 0: chosen for each CRD
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};

  // Whether the objects that a webhook converts are saved first.
  bool has_backup() const { return !backup.empty() || !webhook_backup.empty(); }
};

// Counts the objects that failed, and keeps the first few.
struct FailureSample {
  struct Example {
    std::string object;
    std::string message;
  };

  std::size_t count = 0;
  std::vector<Example> examples;

  void add(std::string object, std::string message) {
    if (++count <= 10) {
      examples.push_back({std::move(object), std::move(message)});
    }
  }
};

// What became of one CRD.
struct MigrationResult {
  enum class State { not_started, up_to_date, would_migrate, migrated, refused, failed };

  std::string crd;
  State state = State::not_started;
  std::string reason;  // why it was refused or failed, and what to do
  std::string storage_version;
  std::vector<std::string> stored_versions;  // as they were at the start
  std::size_t objects = 0;
  std::size_t rewritten = 0;
  std::size_t repaired = 0;          // their managedFields named a version that is on its way out
  std::size_t disowned = 0;          // of those, some fields lost their manager, since the storage version lacks them
  std::size_t unrepaired = 0;        // they still name one
  std::size_t spec_changed = 0;      // a new default or a mutating webhook raised their generation
  std::vector<double> pass_seconds;  // the rewriting pass, then each checking pass
  FailureSample losses;
  FailureSample failures;
};

struct Migration {
  std::vector<MigrationResult> outcomes;
  std::string backup;  // the file that was written

  // 4 if one was refused, else 1 if one failed, else 0.
  int exit_status() const;
};

// The versions of one CRD, and how many objects still use each.
struct CrdStatus {
  struct ApiVersion {
    std::string name;
    bool defined = false;  // it is in spec.versions
    bool served = false;
    bool storage = false;
    bool stored = false;
    std::size_t managed = 0;  // how many objects name it in their managedFields
  };

  std::string crd;
  std::size_t objects = 0;
  std::vector<ApiVersion> versions;
  std::string unreadable;  // why the objects could not be counted
  bool needs_migration = false;
};

// The names of all CRDs that are established and not being deleted.
std::vector<std::string> every_crd(kube::Client& client);
CrdStatus read_status(kube::Client& client, const std::string& name);

// Of the Lease that a CRD is migrated under.
std::string lease_name(std::string_view crd);

// Checks every CRD before it writes to any, and writes nothing if one is refused. A failure with one does not stop the
// others. It may be killed at any point and run again.
Migration run(kube::Client& client, std::span<const std::string> crds, const Options& options);

}  // namespace belay::migrate
