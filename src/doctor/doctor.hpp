#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "state/state.hpp"

// Finds silent failures in a running cluster. These functions use no cluster, clock or file.
namespace belay::doctor {

// `--fact export=whole` says that a file has every workload and custom resource of its namespaces.
inline constexpr std::string_view export_fact = "export";

// A Unix time, or a duration.
using Seconds = std::int64_t;

// A time that is exported as a metric even when nothing is wrong.
struct Timestamp {
  std::string object;  // `NAMESPACE/NAME`
  std::string key;     // of a Secret
  Seconds time = 0;
};

struct Diagnosis {
  Report report;
  Seconds now = 0;
  std::vector<Object> replaceable;  // stuck pods whose deletion fixes their rollout and cannot lose data
  std::vector<Timestamp> expiries;  // of certificates
  std::vector<Timestamp> backups;   // each datastore's last good one

  // A finding on the object, or on one of its fields.
  void add(std::string rule, Severity severity, const Object& object, std::string message, std::string fix,
           const Path& field = {});
};

// What `check` answers: the judge's findings, and the standing weaknesses that `diff` does not repeat.
Report check_manifests(const state::State& state, const Options& options);

// The same, plus the checks that need live objects.
Diagnosis diagnose(const state::State& state, const Options& options, Seconds now);

// "Now" in an export. Nothing if no API server has dated any of its objects.
std::optional<Seconds> newest_timestamp(const Inventory& inventory);

}  // namespace belay::doctor
