#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "apply/edit.hpp"
#include "kube/time.hpp"

// The health gate: decides from snapshots of the cluster whether a change has settled. No I/O; wait.hpp does the
// polling.
namespace belay::apply {

using Duration = std::chrono::milliseconds;

// One reason why the health gate is closed.
struct NotReadyReason {
  // From the least serious to the most.
  enum class Kind { moving, waiting, stuck, failed, reverted };

  Kind kind = Kind::moving;
  std::string object;  // `KIND NAMESPACE/NAME`
  std::string message;
  std::string fix;
  bool is_queued = false;  // it only waits for its turn, so it is named after those that are moving
};

// What has to settle.
struct HealthGoal {
  std::vector<Object> objects;    // datastores, workloads, claims and CRDs; only their identities count
  std::vector<ObjectEdit> edits;  // which must be in the cluster, and stay there
  bool is_written = false;        // the edits were made, so one that is missing was undone
  bool needs_quiet = true;        // not where nothing has just been changed
  bool is_midway = false;         // restarts are still to come, which a pod or a file system may be waiting for
  bool has_volumes = false;       // the members' volumes must have the size that their claims ask for
  bool needs_operator = false;    // a datastore is about to be edited, so its operator must be running
};

// What one snapshot shows.
struct HealthStatus {
  std::vector<NotReadyReason> reasons;  // the most serious first
  std::size_t pods = 0;                 // that the datastores should have; an operator's do not count
  std::size_t ready = 0;
  std::size_t outdated = 0;    // on an old revision, ready or not
  std::uint64_t activity = 0;  // differs after any edit, restart or lapse in readiness
};

// When a snapshot was taken, and the quiet period, by which a newly started operator is judged.
struct SnapshotTime {
  kube::Time now;
  Duration quiet{};
};

HealthStatus assess_health(const state::State& snapshot, const HealthGoal& goal,
                           const std::optional<SnapshotTime>& time = std::nullopt);

// Why a ready pod of an operator is not yet known to work; nothing if it is. Readiness says little: an operator that
// lacks a right stays ready until it gives up on filling its caches, some two minutes after it started. So it has to
// write the status of a datastore, or else run for five quiet periods. `is_behind` is whether a datastore waits for it.
std::optional<NotReadyReason> doubt_about_operator(const state::State& snapshot, const state::Operator& running,
                                                   const Object& pod, bool is_behind, const SnapshotTime& time);

// Opens once everything has been ready and unchanged for the quiet period. One snapshot is not enough, because an
// operator's status can say "ready" about a spec that it has not read yet.
class HealthGate {
public:
  enum class Answer { closed, open, failed };

  HealthGate(Duration quiet, Duration failure_limit) : quiet_(quiet), failure_limit_(failure_limit) {}

  // Takes the next snapshot's status. Fails once something has been stuck, failed or reverted for `failure_limit`,
  // unless that is zero. A container in a crash loop is not stuck while it runs, which does not restart that clock.
  Answer update(const HealthStatus& status, Duration now);

private:
  struct Failure {
    Duration since{};
    Duration last_seen{};
    bool is_stuck = false;
  };

  bool has_failed_for_too_long(const HealthStatus& status, Duration now);

  Duration quiet_;
  Duration failure_limit_;
  std::optional<Duration> healthy_since_;
  std::map<std::string, Failure> failures_;  // by object
  std::uint64_t activity_ = 0;
};

std::string_view name_of(NotReadyReason::Kind kind);

}  // namespace belay::apply
