#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "state/state.hpp"

// What has gone wrong without a word in a running cluster. These are pure: no cluster, clock or file.
namespace belay::doctor {

// Since 1970, or a span of them.
using Seconds = std::int64_t;

// A moment that is worth watching even while nothing is wrong.
struct Timestamp {
  std::string object;  // `NAMESPACE/NAME`
  std::string key;     // of a Secret
  Seconds time = 0;
};

struct Diagnosis {
  Report report;
  Seconds now = 0;
  std::vector<Object> replaceable;  // stuck pods whose deletion mends their rollout and cannot lose data
  std::vector<Timestamp> expiries;  // of certificates
  std::vector<Timestamp> backups;   // each datastore's last good one
};

// What `check` answers: the judge's findings, and the standing weaknesses that `diff` does not repeat.
Report check_manifests(const state::State& state, const Options& options);

// That, and everything that takes live objects to see.
Diagnosis diagnose(const state::State& state, const Options& options, Seconds now);

// "Now" in an export. Nothing if no API server has dated any of its objects.
std::optional<Seconds> newest_timestamp(const Inventory& inventory);

}  // namespace belay::doctor
