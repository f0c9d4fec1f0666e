#pragma once

#include <optional>
#include <string>
#include <vector>

#include "state/workloads.hpp"

// What live objects say of a datastore's health. The health gate, `doctor` and `show` all start from this.
namespace belay::state {

// The live objects that run a datastore.
struct Members {
  std::vector<const Object*> workloads;  // StatefulSets and Deployments
  std::vector<const Object*> pods;       // theirs, and those that it has without either; none that has finished
};

struct FailedRestore {
  const Object* object = nullptr;
  std::string message;
};

struct Health {
  Members members;
  std::optional<bool> is_ready;        // by its profile; nothing if that cannot be told
  bool is_waiting = false;             // for a person
  std::optional<std::string> failure;  // the error that its operator reports
  std::optional<FailedRestore> failed_restore;
  std::string lag;   // in words, if its status is of an earlier generation than its spec
  std::string hint;  // a likely cause, if it is not ready
};

Health health_of(Evaluator& evaluator, const std::vector<WorkloadInstance>& groups);

// When each backup of a datastore that succeeded was finished, by its profile's `doctor.backups`.
std::vector<Node> good_backup_times(Evaluator& evaluator);

// What may keep an operator from working, in words: it is scaled to zero, cannot start or has restarted.
std::vector<std::string> operator_faults(const Operator* running, const Inventory& inventory);

// The pods of a StatefulSet or Deployment.
std::vector<const Object*> pods_of(const Object& workload, const Inventory& inventory);

}  // namespace belay::state
