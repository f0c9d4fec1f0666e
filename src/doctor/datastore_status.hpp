#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "doctor/doctor.hpp"
#include "state/health.hpp"

namespace belay::doctor {

using Names = std::vector<std::string>;

// The `doctor` section of a profile, evaluated for one datastore.
struct DatastoreStatus {
  const Object* object = nullptr;
  const state::Operator* run_by = nullptr;
  const profile::DoctorProfile* section = nullptr;  // null if its profile has no `doctor` section
  std::vector<Finding> findings;                    // of the doctor section's checks

  std::map<std::string, std::int64_t, std::less<>> members;  // by workload
  bool is_running = false;                                   // not paused, scaled to zero or being deleted
  bool is_settled = false;                                   // running, and its health gate holds
  state::Health health;
  std::string gate;  // in words

  Names needs;
  Names leftovers;
  Names credentials;
  Names certificates;
  Names certificate_names;
  Names ca_copies;
  std::string before_reissue;

  Names schedules;
  std::optional<Seconds> last_backup;
  Node backup_request;
};

enum class Depth { manifests, live };

// At Depth::manifests only the findings and the credentials are filled in.
DatastoreStatus evaluate_status(const state::Datastore& datastore, const state::State& state, const Options& options,
                                Depth depth);

}  // namespace belay::doctor
